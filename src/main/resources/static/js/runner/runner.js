/** @import { RuntimeFiles, RuntimeName } from "./runtimes.js" */
/** @import { Compilation, Execution, Language, Program, Progress, RunOptions } from "./types.js" */
import { download, RUNTIME_OF } from "./runtimes.js";
import { Sandbox, SandboxError } from "./sandbox.js";

/** This timeout is long enough for a slow phone to start a runtime or to compile. */
const SET_UP_MILLIS = 180_000;
/** A runtime normally stops a program itself. If it is this much late, the page ends the sandbox from outside. */
const GRACE_MILLIS = 3_000;

const SILENT = { exitCode: 1, output: "", errors: "" };

/** Runs programs on one runtime, which stays loaded between checks, and replaces its sandbox when that breaks. */
export class Runner {
  /** @type {Map<RuntimeName, Runner>} */
  static #all = new Map();

  #name;
  /** @type {RuntimeFiles | undefined} */
  #files;
  /** @type {Sandbox | undefined} */
  #sandbox;
  /** @type {{ program: Program, compilation: Compilation } | undefined} The sandbox compiled this program last. */
  #compiled;
  /** @type {Promise<unknown>} Calls wait for this, because a stopped check's last call may still be under way. */
  #lastCall = Promise.resolve();

  /** @param {RuntimeName} name */
  constructor(name) {
    this.#name = name;
  }

  /** @param {Language} language */
  static of(language) {
    const name = RUNTIME_OF[language];
    const runner = Runner.#all.get(name) ?? new Runner(name);
    Runner.#all.set(name, runner);
    return runner;
  }

  /**
   * @param {Program} program
   * @param {AbortSignal} signal
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<Compilation>}
   */
  async compile(program, signal, onProgress) {
    this.#files ??= await download(this.#name, signal, onProgress);
    return this.#inTurn(signal, () => this.#prepare(program, onProgress).catch(asRuntimeFailure));
  }

  /**
   * @param {Program} program a program that compiles, or that only a limit of the browser keeps from compiling
   * @param {RunOptions} options
   * @param {AbortSignal} signal
   * @returns {Promise<Execution & { millis: number }>}
   */
  run(program, options, signal) {
    return this.#inTurn(signal, async () => {
      const { error, limit } = await this.#prepare(program, () => {}).catch(asRuntimeFailure);
      if (limit) return { ...SILENT, ending: limit, error, millis: 0 };
      // The clock starts only now, so that replacing a sandbox does not count as the program's time.
      const start = performance.now();
      return { ...(await this.#run(options)), millis: performance.now() - start };
    });
  }

  /**
   * @param {RunOptions} options
   * @returns {Promise<Execution>}
   */
  async #run(options) {
    const sandbox = /** @type {Sandbox} */ (this.#sandbox);
    try {
      const { spent, ...execution } = await sandbox.call("run", [options], options.timeLimit + GRACE_MILLIS);
      if (spent) sandbox.close();
      return execution;
    } catch (failure) {
      if (failure instanceof SandboxError && failure.timedOut) return { ...SILENT, ending: "OUT_OF_TIME" };
      return { ...SILENT, ending: "RUNTIME_FAILED", error: asRuntimeFailure(failure).error };
    }
  }

  /**
   * @param {Program} program
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<Compilation>}
   */
  async #prepare(program, onProgress) {
    if (!this.#sandbox || this.#sandbox.closed) {
      onProgress({ stage: "start" });
      this.#compiled = undefined;
      this.#sandbox = new Sandbox();
      await this.#sandbox.start(/** @type {RuntimeFiles} */ (this.#files), SET_UP_MILLIS);
    }
    const { source, language } = program;
    if (this.#compiled?.program.source !== source || this.#compiled.program.language !== language) {
      onProgress({ stage: "compile" });
      const compilation = await this.#sandbox.call("compile", [source, language], SET_UP_MILLIS);
      this.#compiled = { program: { source, language }, compilation };
    }
    return this.#compiled.compilation;
  }

  /**
   * @template T
   * @param {AbortSignal} signal
   * @param {() => Promise<T>} call
   */
  #inTurn(signal, call) {
    const result = this.#lastCall.then(() => {
      signal.throwIfAborted();
      return call();
    });
    this.#lastCall = result.catch(() => {});
    return result;
  }
}

/**
 * @param {unknown} error
 * @returns {Compilation}
 */
function asRuntimeFailure(error) {
  if (error instanceof SandboxError) return { limit: "RUNTIME_FAILED", error: { message: error.message } };
  throw error;
}
