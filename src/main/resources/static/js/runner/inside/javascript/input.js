// This module runs inside QuickJS, and imitates the ways in which a Node.js program reads its input, which is ASCII.

/**
 * @typedef {(...args: any[]) => unknown} Listener
 * @typedef {(result: unknown) => void} Watch A watch receives what a listener returns, which may be a promise
 */

/** @param {string} text */
export function bufferOf(text) {
  return Object.assign(
    Uint8Array.from(text, (character) => character.charCodeAt(0)),
    { toString: () => text },
  );
}

/**
 * Returns the functions of `fs` that read. With `withFile`, any file that a program expects beside it holds the input.
 * @param {{ input: string, withFile: boolean }} run
 * @param {string} folder
 * @param {() => object} newStream
 */
export function inputFiles({ input, withFile }, folder, newStream) {
  const isBeside = (/** @type {string} */ file) => !file.startsWith("/") || file.startsWith(`${folder}/`);
  const existsSync = (/** @type {number | string} */ file) =>
    typeof file === "number" || file.endsWith("dev/stdin") || (withFile && isBeside(file));
  /** @param {number | string} file */
  function open(file) {
    if (!existsSync(file)) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
  }
  let position = 0;

  /**
   * @param {number | string} file
   * @param {string | { encoding?: string }} [options]
   */
  function readFileSync(file, options) {
    open(file);
    const text = file === 0 ? input.slice(position) : input;
    if (file === 0) position = input.length;
    return typeof options === "string" || options?.encoding ? text : bufferOf(text);
  }

  /** @param {string | null} file the path, or null if the program gives a descriptor instead */
  function createReadStream(file) {
    open(file || 0);
    return newStream();
  }

  return { existsSync, readFileSync, createReadStream };
}

/**
 * @param {Watch} watch
 * @param {(event: string) => unknown} [onListener] is told each event that gets a listener
 */
function emitter(watch, onListener) {
  /** @type {{ event: string, listener: Listener, once: boolean }[]} */
  let entries = [];

  /** @param {boolean} once */
  const adder = (once) =>
    /**
     * @this {any}
     * @param {string} event
     * @param {Listener} listener
     */
    function (event, listener) {
      entries.push({ event, listener, once });
      onListener?.(event);
      return this;
    };

  /**
   * @this {any}
   * @param {string} event
   * @param {Listener} listener
   */
  function off(event, listener) {
    entries = entries.filter((entry) => entry.event !== event || entry.listener !== listener);
    return this;
  }

  return {
    on: adder(false),
    addListener: adder(false),
    once: adder(true),
    off,
    removeListener: off,
    listenerCount: (/** @type {string} */ event) => entries.filter((entry) => entry.event === event).length,
    /**
     * @param {string} event
     * @param {unknown[]} args
     */
    emit(event, ...args) {
      const due = entries.filter((entry) => entry.event === event);
      entries = entries.filter((entry) => !(entry.once && entry.event === event));
      for (const { listener } of due) watch(listener.apply(this, args));
    },
  };
}

/**
 * Imitates `process.stdin`. All of the input arrives at once, soon after the program has asked for it. It waits for
 * `read` if the program listens for `readable`, and flows out as `data` if not.
 * @param {string} input
 * @param {(task: () => void) => void} later
 * @param {Watch} watch
 */
export function inputStream(input, later, watch) {
  let isText = false;
  let isAskedFor = false;
  let unread = "";
  const chunkOf = (/** @type {string} */ text) => (isText ? text : bufferOf(text));
  const stream = {
    ...emitter(watch, (event) => ["data", "readable"].includes(event) && askForInput()),
    fd: 0,
    setEncoding: () => ((isText = true), stream),
    resume: () => (askForInput(), stream),
    pause: () => stream,
    read(size = Infinity) {
      const text = unread.slice(0, size);
      if (text === "") return null;
      unread = unread.slice(size);
      const chunk = chunkOf(text);
      stream.emit("data", chunk);
      return chunk;
    },
    async *[Symbol.asyncIterator]() {
      askForInput();
      yield chunkOf(input);
    },
  };

  function askForInput() {
    if (isAskedFor) return;
    isAskedFor = true;
    later(() => {
      unread = input;
      if (stream.listenerCount("readable") > 0) stream.emit("readable");
      else stream.read();
    });
    // Node.js sends a second `readable` event when the input has ended, and some programs wait for it.
    later(() => stream.emit("readable"));
    for (const event of ["end", "close"]) later(() => unread === "" && stream.emit(event));
  }

  return stream;
}

/**
 * Imitates `readline.createInterface`.
 * @param {any} from a stream, or options that name one
 * @param {Watch} watch
 */
export function createInterface(from, watch) {
  const stream = from.input ?? from;
  let isClosed = false;
  /** @type {Listener | undefined} */
  let onAnswer;
  const reader = {
    ...emitter(watch),
    close() {
      if (isClosed) return;
      isClosed = true;
      reader.emit("close");
    },
    question: (/** @type {string} */ _prompt, /** @type {Listener} */ listener) => void (onAnswer = listener),
    pause: () => reader,
    resume: () => reader,
    [Symbol.asyncIterator]() {
      /** @type {string[]} */
      const lines = [];
      const allRead = new Promise((resolve) => reader.on("line", (line) => lines.push(line)).on("close", resolve));
      return (async function* () {
        await allRead;
        yield* lines;
      })();
    },
  };
  // As in Node.js, the lines that have arrived are given out even after `close`.
  stream.on("data", (/** @type {unknown} */ chunk) => {
    for (const line of String(chunk)
      .replace(/\r?\n$/, "")
      .split(/\r?\n/)) {
      const asker = onAnswer;
      onAnswer = undefined;
      if (asker) watch(asker(line));
      else reader.emit("line", line);
    }
  });
  stream.on("end", reader.close);
  return reader;
}
