/** @import { Ending, Execution } from "../types.js" */
import { LIMITS } from "../limits.js";

/**
 * @typedef {Omit<Execution, "ending" | "output" | "errors"> & { ending?: Ending }} Result A runtime reports this of a
 *   run.
 */

/** This many characters are kept from each end of a stream. */
const KEPT_AT_EACH_END = 32_768;

/** Collects what one run prints, and tells its runtime when the run has used up its time or output. */
export class Meter {
  /** @type {Ending} */
  ending = "EXITED";
  #streams = { 1: new Capture(), 2: new Capture() };
  #outputBytes = 0;
  #deadline;

  /** @param {number} timeLimit in milliseconds */
  constructor(timeLimit) {
    this.#deadline = performance.now() + timeLimit;
  }

  get mustStop() {
    if (this.ending === "EXITED" && performance.now() > this.#deadline) this.ending = "OUT_OF_TIME";
    return this.ending !== "EXITED";
  }

  /**
   * @param {1 | 2} descriptor
   * @param {Uint8Array | string} data
   */
  write(descriptor, data) {
    // Output is still taken after a timeout, because a stopped program flushes its buffers then.
    if (this.ending === "TOO_MUCH_OUTPUT") return;
    this.#streams[descriptor].add(data);
    if (descriptor === 1 && (this.#outputBytes += data.length) > LIMITS.outputBytes) this.ending = "TOO_MUCH_OUTPUT";
  }

  /**
   * @param {Result} result
   * @returns {Execution}
   */
  finish(result) {
    const printed = { output: this.#streams[1].text, errors: this.#streams[2].text };
    if (this.ending === "EXITED") return { ending: "EXITED", ...result, ...printed };
    // The error that the runtime threw to stop the program is left out, because it is not the program's own.
    return { ending: this.ending, exitCode: 1, fault: result.fault, ...printed };
  }
}

/** @param {string} text the content of a file that a program wrote */
export function isJustANumber(text) {
  return /^\s*-?\d+\s*$/.test(text);
}

/**
 * Chromium and Safari throw a RangeError when the call stack ends, and Firefox an InternalError.
 *
 * @param {unknown} error
 */
export function isEndOfCallStack(error) {
  return /Maximum call stack size exceeded|too much recursion/.test(String(error));
}

/** Keeps the start and the end of a stream. */
class Capture {
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #start = "";
  #rest = "";

  /** @param {Uint8Array | string} data */
  add(data) {
    this.#rest += typeof data === "string" ? data : this.#decoder.decode(data, { stream: true });
    if (this.#rest.length > 4 * KEPT_AT_EACH_END) this.#dropTheMiddle();
  }

  get text() {
    if (this.#rest.length > 2 * KEPT_AT_EACH_END) this.#dropTheMiddle();
    return this.#start + this.#rest;
  }

  #dropTheMiddle() {
    // The dots keep a number that is cut in two from looking like a line of its own.
    this.#start ||= `${this.#rest.slice(0, KEPT_AT_EACH_END)}…\n…`;
    this.#rest = this.#rest.slice(-KEPT_AT_EACH_END);
  }
}
