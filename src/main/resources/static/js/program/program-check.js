/** @import { Outcome, Program } from "../runner/types.js" */
/** @import { Check } from "../state/store.js" */
/** @import { Activity } from "./activity.js" */
import { ApiError, asApiError } from "../api.js";
import { LatestRequest } from "../latest-request.js";
import { checkProgram, reword } from "../runner/check.js";
import { store } from "../state/store.js";

const translation = new LatestRequest();

/**
 * Runs "Check my program". Each check is a new search, which starts with the input that failed last.
 * @param {Program} program
 * @param {Activity} activity
 */
export async function runCheck(program, activity) {
  store.update({ check: { program, stage: "running" } });
  const lastFailure = store.state.lastFailure?.input;
  const onFailure = (/** @type {Outcome} */ outcome) => updateCheck(program, { outcome });
  const result = await activity.perform(program, (options) =>
    checkProgram(program, { ...options, lastFailure, onFailure }),
  );
  if (result && !(result instanceof ApiError)) updateCheck(program, { stage: "finished", outcome: result });
  else updateCheck(program, { stage: "stopped", error: result?.message });
}

/** Has the judge word the results again, in the page's new language. */
export async function translateResults() {
  const signal = translation.start();
  for (const member of /** @type {const} */ (["check", "run"])) {
    const result = store.state[member];
    const outcome = result?.outcome && (await reword(result.program, result.outcome, signal).catch(asApiError));
    if (!outcome || outcome instanceof ApiError || signal.aborted || store.state[member] !== result) continue;
    store.update({ [member]: { ...result, outcome } });
  }
}

/**
 * Stores a check's new stage or outcome, unless another check has started since.
 * @param {Program} program the program of the check that is reporting
 * @param {Partial<Check>} news
 */
function updateCheck(program, news) {
  const { check, lastFailure } = store.state;
  if (check?.program !== program) return;
  const input = news.outcome?.report.diagnosis.counterexample?.input;
  store.update({ check: { ...check, ...news }, lastFailure: input ? { input } : lastFailure });
}
