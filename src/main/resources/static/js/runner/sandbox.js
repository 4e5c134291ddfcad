/** @import { RuntimeFiles } from "./runtimes.js" */

/** Reports a call that got no result. The sandbox has been closed by then. */
export class SandboxError extends Error {
  /**
   * @param {string} message
   * @param {boolean} [timedOut]
   */
  constructor(message, timedOut = false) {
    super(message);
    this.timedOut = timedOut;
  }
}

/** Talks to a worker that holds one runtime. It takes one call at a time. */
export class Sandbox {
  closed = false;
  #gate = new Worker(new URL("gate.js", import.meta.url));
  #channel = new MessageChannel();

  /**
   * @param {RuntimeFiles} runtime
   * @param {number} timeout in milliseconds
   */
  async start({ main, files }, timeout) {
    const loader = await files.get("inside/loader.js")?.text();
    // The files are handed over as buffers, because in WebKit a worker without an origin cannot read a Blob.
    const contents = new Map();
    for (const [name, blob] of files) contents.set(name, await blob.arrayBuffer());
    const handedOver = [this.#channel.port2, ...contents.values()];
    return this.#awaitReply(timeout, () => this.#gate.postMessage({ loader, main, files: contents }, handedOver));
  }

  /**
   * @param {"compile" | "run"} method the method of the Runtime in the worker
   * @param {unknown[]} args
   * @param {number} timeout in milliseconds
   */
  call(method, args, timeout) {
    return this.#awaitReply(timeout, () => this.#channel.port1.postMessage({ method, args }));
  }

  close() {
    this.closed = true;
    this.#gate.terminate();
    this.#channel.port1.close();
  }

  /**
   * @param {number} timeout
   * @param {() => void} send
   * @returns {Promise<any>}
   */
  #awaitReply(timeout, send) {
    return new Promise((resolve, reject) => {
      const fail = (/** @type {SandboxError} */ error) => {
        clearTimeout(watchdog);
        this.close();
        reject(error);
      };
      const watchdog = setTimeout(() => fail(new SandboxError("The sandbox does not answer.", true)), timeout);
      this.#gate.onerror = this.#gate.onmessage = () => fail(new SandboxError("The sandbox could not be started."));
      this.#channel.port1.onmessage = ({ data }) => {
        if (data.failure) return fail(new SandboxError(data.failure));
        clearTimeout(watchdog);
        resolve(data.result);
      };
      send();
    });
  }
}
