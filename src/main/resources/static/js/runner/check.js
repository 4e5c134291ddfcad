// Runs a solver's program on what the service's judge asks for, until the judge has its verdict.
/** @import { Execution, JudgeRequest, Outcome, Program, ProgramError, Progress, Report } from "./types.js" */
import { compileErrorReport, judge } from "../api.js";
import { digestOf } from "./digest.js";
import { LIMITS } from "./limits.js";
import { Runner } from "./runner.js";

/**
 * @typedef {object} Options
 * @property {AbortSignal} signal
 * @property {string} [onlyGame] the one game to run, in place of a whole check
 * @property {string} [lastFailure] the input to try first
 * @property {(progress: Progress) => void} [onProgress]
 * @property {(soFar: Outcome) => void} [onFailure]
 */

/**
 * Rejects with the signal's reason as soon as it aborts, and with an ApiError if the service or a download fails.
 *
 * @param {Program} program
 * @param {Options} options
 * @returns {Promise<Outcome>}
 */
export function checkProgram(program, { signal, onlyGame = "", lastFailure = "", ...listeners }) {
  const onProgress = whileWanted(signal, listeners.onProgress);
  const onFailure = whileWanted(signal, listeners.onFailure);
  return untilAborted(signal, async () => {
    const runner = Runner.of(program.language);
    const { error, limit } = await runner.compile(program, signal, onProgress);
    if (error && !limit) return { error, report: await wordCompileError(program, error, signal) };

    /** @type {JudgeRequest} */
    const request = { onlyGame, lastFailure, memoryMib: LIMITS.memoryBytes / 2 ** 20, runs: [] };
    /** @type {Execution[]} */
    const executions = [];
    for (;;) {
      const { report, casesRun, trials: nextRuns, stopsAllowed } = await judge(request, signal);
      const outcome = report && outcomeOf(report, request, executions);
      if (outcome && nextRuns.length === 0) return outcome;
      if (outcome) onFailure(outcome);

      let stops = 0;
      for (const [index, { input, ...plan }] of nextRuns.entries()) {
        if (stops === stopsAllowed) break;
        if (plan.purpose === "SEARCH") onProgress({ stage: "search", done: executions.length });
        else if (plan.purpose === "CASE")
          onProgress({ stage: "cases", done: casesRun + index, total: casesRun + nextRuns.length });
        const { millis, ...execution } = await runner.run(program, { input, ...plan }, signal);
        executions.push(execution);
        request.runs.push({ ...plan, digest: digestOf(execution, millis) });
        if (execution.ending !== "EXITED") stops++;
      }
    }
  });
}

/**
 * Asks the service for a report again when the page changes its language, because the service words it.
 * @param {Program} program
 * @param {Outcome} outcome
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export async function reword(program, outcome, signal) {
  const { request, error } = outcome;
  const report = request
    ? (await judge(request, signal)).report
    : error && (await wordCompileError(program, error, signal));
  // A result may have been stored before the standard cases changed. The judge cannot repeat it then, so it stays.
  return report?.kind === outcome.report.kind ? { ...outcome, report } : outcome;
}

/**
 * @param {Program} program
 * @param {ProgramError} error
 * @param {AbortSignal} signal
 */
async function wordCompileError({ source }, { message }, signal) {
  const { report, hints } = await compileErrorReport(signal);
  const hint = hints.find((it) => RegExp(it.errorPattern).test(message) && RegExp(it.sourcePattern).test(source));
  return { ...report, advice: hint ? [hint.sentence] : [] };
}

/**
 * @param {Report} report
 * @param {JudgeRequest} request
 * @param {Execution[]} executions
 * @returns {Outcome}
 */
function outcomeOf(report, request, executions) {
  const example = report.example && executions[report.example.run];
  const telling =
    report.kind === "BROWSER_LIMIT" ? executions : [example, ...report.symptoms.map(({ run }) => executions[run])];
  const error = telling.map((it) => it?.fault ?? it?.error).find(Boolean);
  return { report, request: { ...request, runs: [...request.runs] }, example, error };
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
