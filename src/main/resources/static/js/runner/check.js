// What the page calls to run a solver's program. Both functions reject with the signal's reason as soon as it aborts,
// and with an ApiError if the service or a download fails.

/** @import { Compilation, Program, Progress, Run, TestCase, Verdict } from "./types.js" */
import { answerOf, USUAL_POSITION } from "./answers.js";
import { Judge } from "./judge.js";
import { LIMITS } from "./limits.js";
import { Runner } from "./runner.js";

/** @typedef {{ signal: AbortSignal, onProgress?: (progress: Progress) => void }} Options */

/**
 * Runs the suite, and then either the diagnosis's loop or generated games.
 *
 * @param {Program} program
 * @param {Options & { firstCase?: TestCase, onFailure?: (soFar: Verdict) => void }} options
 * @returns {Promise<Verdict>}
 */
export function checkProgram(program, { signal, firstCase, onProgress, onFailure }) {
  const observer = { signal, onProgress: whileWanted(signal, onProgress), onFailure: whileWanted(signal, onFailure) };
  return untilAborted(signal, async () => {
    const runner = Runner.of(program.language);
    const { compileError, limit } = await runner.compile(program, signal, observer.onProgress);
    if (compileError || limit) {
      const kind = limit ? "BROWSER_LIMIT" : "COMPILE_ERROR";
      return { kind, games: 0, unchecked: 0, attempts: [], compileError, limit };
    }
    return new Judge((input, timeLimit) => runner.run(program, input, timeLimit, signal), observer).judge(firstCase);
  });
}

/**
 * @param {Program} program
 * @param {string} input
 * @param {Options} options
 * @returns {Promise<Compilation & { run?: Run }>} a run, or why there is none
 */
export function runProgram(program, input, { signal, onProgress }) {
  return untilAborted(signal, async () => {
    const runner = Runner.of(program.language);
    const compilation = await runner.compile(program, signal, whileWanted(signal, onProgress));
    if (compilation.compileError || compilation.limit) return compilation;
    const execution = await runner.run(program, input, LIMITS.millis, signal);
    return { run: { ...execution, input, answer: answerOf(execution, USUAL_POSITION) } };
  });
}

/**
 * @template T
 * @param {AbortSignal} signal
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
function untilAborted(signal, work) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    work().then(resolve, reject);
  });
}

/**
 * @template T
 * @param {AbortSignal} signal
 * @param {(news: T) => void} [listener]
 * @returns {(news: T) => void}
 */
function whileWanted(signal, listener) {
  return (news) => {
    if (!signal.aborted) listener?.(news);
  };
}
