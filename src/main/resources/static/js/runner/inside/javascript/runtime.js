/** @import { Execution, Files, ProgramError, RunOptions, Runtime } from "../../types.js" */
/** @import { Result } from "../meter.js" */
import { LIMITS } from "../../limits.js";
import { isEndOfCallStack, isJustANumber, Meter } from "../meter.js";

const PROGRAM = "main.js";
const BUILD = "@jitl/quickjs-wasmfile-release-sync/dist";
const FOLDER = "inside/javascript/";
const ES_MODULE = /^\s*(?:import\s*[\w{*"'][^(]|export\s)/m;
const WASM_PAGE_BYTES = 65_536;
const FIRST_PAGES = 256;

/**
 * Starts JavaScript on QuickJS. The browser's own engine takes no memory limit, so a program could kill the tab.
 * @param {Files} files
 * @returns {Promise<Runtime>}
 */
export async function start(files) {
  const newEngine = await loadEngine(files);
  // The folder's other modules imitate the part of Node.js that solutions use. They run inside the engine.
  const names = files.list(FOLDER).filter((name) => name !== "runtime.js");
  const texts = await Promise.all(names.map((name) => files.text(FOLDER + name)));
  const nodeModules = new Map(names.map((name, index) => [name, texts[index]]));
  /** @type {Record<string, string[]>} This lists the members of each built-in module of the real Node.js. */
  const nodeMembers = JSON.parse(await files.text("node-members.json"));
  let program = { text: "", type: "global" };

  return {
    async compile(source) {
      const text = source.replace(/^\uFEFF?(?:#!.*)?/, "");
      const engine = await newEngine();
      engine.runtime.setModuleLoader(() => "");
      const syntaxError = () => engine.evalCode(program.text, PROGRAM, { type: program.type, compileOnly: true }).error;
      // The program runs as a plain script unless it uses import or export. A script returns its last value, which
      // shows whether an async `main()` failed.
      program = { text, type: ES_MODULE.test(text) ? "module" : "global" };
      // Node.js also lets a program `return` outside any function.
      const firstError = syntaxError();
      if (firstError && /return not in a function/.test(engine.dump(firstError).message) && program.type === "global") {
        program.text = `$main(); function $main() {${text}\n}`;
      }
      const error = syntaxError();
      if (!error) return {};
      const { message, line } = describe(engine.dump(error));
      return {
        error: {
          message: message.replace(/unexpected token in expression: ''$/, "Unexpected end of input"),
          line: line && Math.min(line, text.trimEnd().split("\n").length),
        },
      };
    },

    async run(options) {
      const engine = await newEngine();
      return new NodeProcess(engine, nodeModules, nodeMembers, options).run(program);
    },
  };
}

/**
 * @param {Files} files
 * @returns {Promise<() => Promise<any>>} a function that makes a context with its own memory, which needs no cleaning
 *   up
 */
async function loadEngine(files) {
  const { newQuickJSWASMModuleFromVariant, newVariant } = await files.module("quickjs-emscripten-core/dist/index.mjs");
  const { QuickJSFFI } = await files.module(`${BUILD}/ffi.mjs`);
  const { default: loader } = await files.module(`${BUILD}/emscripten-module.browser.mjs`);
  const wasmModule = await WebAssembly.compileStreaming(fetch(files.address(`${BUILD}/emscripten-module.wasm`)));
  const build = { type: "sync", importFFI: async () => QuickJSFFI, importModuleLoader: async () => loader };
  return async () => {
    const wasmMemory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum: LIMITS.memoryBytes / WASM_PAGE_BYTES });
    return (await newQuickJSWASMModuleFromVariant(newVariant(build, { wasmModule, wasmMemory }))).newContext();
  };
}

/** Wraps a value that the program threw and did not catch. */
class Uncaught extends Error {
  /** @param {any} value */
  constructor(value) {
    super();
    this.value = value;
  }
}

/** Makes one run of a program, as if in a process of Node.js. */
class NodeProcess {
  #engine;
  #meter;
  #nodeMembers;
  #answerIsInAFile = false;
  /** @type {Result | undefined} The result is set once the program has asked to end. */
  #end;

  /**
   * @param {any} engine
   * @param {Map<string, string>} nodeModules
   * @param {Record<string, string[]>} nodeMembers
   * @param {RunOptions} options
   */
  constructor(engine, nodeModules, nodeMembers, { input, withFile, timeLimit }) {
    const meter = new Meter(timeLimit);
    this.#nodeMembers = nodeMembers;
    this.#engine = engine;
    this.#meter = meter;
    engine.runtime.setInterruptHandler(() => this.#end !== undefined || meter.mustStop);
    engine.runtime.setModuleLoader((/** @type {string} */ name) => nodeModules.get(name) ?? this.#asEsModule(name));

    const host = engine.newObject();
    /** @type {Record<string, (...args: any[]) => unknown>} */
    const calls = {
      write: (descriptor, text) => void (this.#end ?? meter.write(descriptor, text)),
      exit: (exitCode) => void (this.#end ??= { exitCode }),
      writeFile: (text) => void (this.#answerIsInAFile ||= isJustANumber(text)),
      isInNode: (module, member) => {
        const exists = Object.hasOwn(nodeMembers, module) && (!member || nodeMembers[module].includes(member));
        return exists ? engine.true : engine.false;
      },
      lack: (message, stack) => {
        this.#end ??= { ending: "MISSING_FEATURE", exitCode: 1, error: { message, line: lineIn(stack) } };
      },
    };
    for (const [name, call] of Object.entries(calls)) {
      const takingHandles = (/** @type {unknown[]} */ ...handles) => call(...handles.map((it) => engine.dump(it)));
      engine.setProp(host, name, engine.newFunction(name, takingHandles));
    }
    engine.setProp(host, "input", engine.newString(input));
    engine.setProp(host, "withFile", withFile ? engine.true : engine.false);
    engine.setProp(engine.global, "host", host);
  }

  /**
   * @param {{ text: string, type: string }} program
   * @returns {Execution}
   */
  run({ text, type }) {
    const engine = this.#engine;
    try {
      const node = this.#valueOf(engine.evalCode('export * from "node.js";', "start", { type: "module" }));
      const runNextTask = engine.getProp(node, "runNextTask");
      const completion = this.#valueOf(engine.evalCode(text, PROGRAM, { type }));
      do {
        this.#valueOf(engine.runtime.executePendingJobs());
        this.#valueOf(engine.getPromiseState(completion));
      } while (!this.#end && engine.dump(this.#valueOf(engine.callFunction(runNextTask, engine.undefined))));
      return this.#meter.finish({ exitCode: 0, ...this.#end, answerIsInAFile: this.#answerIsInAFile });
    } catch (error) {
      return this.#meter.finish(this.#end ?? this.#outcomeOf(error));
    }
  }

  /** @param {any} result the result of a call into the engine */
  #valueOf(result) {
    if (result.error && result.type !== "pending") throw new Uncaught(this.#engine.dump(result.error));
    return result.value;
  }

  /** @param {string} name a built-in module */
  #asEsModule(name) {
    const module = `require(${JSON.stringify(name)})`;
    const names = this.#nodeMembers[name.replace(/^node:/, "")] ?? [];
    return `export default ${module}; export const { ${names.join(", ")} } = ${module};`;
  }

  /**
   * @param {unknown} error
   * @returns {Result}
   */
  #outcomeOf(error) {
    const thrown = error instanceof Uncaught ? error.value : error;
    const { message, line } = describe(thrown);
    if (isEndOfCallStack(message) || message === "InternalError: stack overflow") {
      return { ending: "OUT_OF_STACK", exitCode: 1, error: { message, line } };
    }
    if (!(error instanceof Uncaught)) throw error;
    // With no memory left even for the error, the engine throws null, which may not even be readable.
    if (!thrown || /^InternalError: (?:out of memory|string too long)/.test(message))
      this.#meter.ending = "OUT_OF_MEMORY";
    const frames = String(thrown?.stack ?? "").match(/^.*\bmain\.js.*\n/gm) ?? [];
    if (this.#meter.ending === "EXITED") this.#meter.write(2, `${message}\n${frames.join("")}`);
    return { exitCode: 1, error: { message, line } };
  }
}

/**
 * @param {any} thrown
 * @returns {ProgramError}
 */
function describe(thrown) {
  if (thrown?.message === undefined) return { message: `Uncaught ${JSON.stringify(thrown)}` };
  return { message: `${thrown.name}: ${thrown.message}`, line: lineIn(thrown.stack) };
}

/** @param {string} [stack] */
function lineIn(stack = "") {
  return Number(/\bmain\.js:(\d+)/.exec(stack)?.[1]) || undefined;
}
