/** @import { Program, TestCase, Verdict } from "../runner/types.js" */
/** @import { Activity } from "./activity.js" */
import { ApiError, asApiError, diagnose } from "../api.js";
import { LatestRequest } from "../latest-request.js";
import { checkProgram } from "../runner/check.js";
import { Signal } from "../signal.js";
import { recall, remember } from "../storage.js";
import { languageChanged } from "../words/language.js";

/**
 * @typedef {object} Check
 * @property {Program} program
 * @property {"running" | "stopped" | "finished"} state
 * @property {Verdict} [verdict] until it has finished, only what is known so far
 * @property {ApiError} [error] what stopped it, if the solver did not
 */

/** "Check my program": each check is a new search, which starts with the input that failed last. */
export class ProgramCheck {
  /** @type {Signal<void>} */
  changed = new Signal();
  /** @type {Check | undefined} */
  latest;
  #activity;
  #translation = new LatestRequest();

  /** @param {Activity} activity */
  constructor(activity) {
    this.#activity = activity;
    languageChanged.listen(() => this.#translate());
  }

  /**
   * @param {Program} program
   * @returns {Promise<Check>} once it is over
   */
  async start(program) {
    /** @type {Check} */
    const check = (this.latest = { program, state: "running" });
    this.changed.send();
    const firstCase = lastFailure();
    const onFailure = (/** @type {Verdict} */ soFar) => this.#learn(check, soFar);
    const outcome = await this.#activity.perform(program, (options) =>
      checkProgram(program, { ...options, firstCase, onFailure }),
    );
    if (outcome && !(outcome instanceof ApiError)) {
      check.state = "finished";
      this.#learn(check, outcome);
    } else {
      check.state = "stopped";
      check.error = outcome;
      this.changed.send();
    }
    return check;
  }

  /**
   * @param {Check} check
   * @param {Verdict} verdict
   */
  #learn(check, verdict) {
    check.verdict = verdict;
    if (verdict.failure) {
      const { input, endTime } = verdict.failure;
      remember("sessionStorage", "lastFailure", JSON.stringify({ input, endTime }));
    }
    this.changed.send();
  }

  /** The service words a diagnosis, so it is asked again. */
  async #translate() {
    const signal = this.#translation.start();
    const verdict = this.latest?.verdict;
    if (!verdict?.diagnosis) return;
    const reply = await diagnose(verdict.attempts, signal).catch(asApiError);
    if (signal.aborted || reply instanceof ApiError) return;
    verdict.diagnosis = reply;
    this.changed.send();
  }
}

/** @returns {TestCase | undefined} */
function lastFailure() {
  return JSON.parse(recall("sessionStorage", "lastFailure") ?? "null") ?? undefined;
}
