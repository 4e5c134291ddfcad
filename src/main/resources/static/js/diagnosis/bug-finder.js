/** @import { Attempt, Diagnosis } from "../types.js" */
import { ApiError, asApiError, diagnose } from "../api.js";
import { SAMPLES } from "../game/samples.js";
import { LatestRequest } from "../latest-request.js";
import { Signal } from "../signal.js";
import { onChangeElsewhere, recall, remember } from "../storage.js";

/**
 * @typedef {object} Search All that is kept of a search: the service works out the rest from the attempts.
 * @property {"idle" | "asking" | "stopped"} stage
 * @property {Attempt[]} attempts
 */

/** "Find my bug": the loop in which the service offers an input, and the solver says what their program printed. */
export class BugFinder {
  /** @type {Signal<"solver" | "page">} who brought the change about; the page does on a reload or a new language */
  changed = new Signal();

  /** @type {Search} */
  search = storedSearch() ?? { stage: "idle", attempts: [] };
  /** @type {Diagnosis | undefined} of exactly these attempts */
  diagnosis;
  /** @type {ApiError | undefined} why there is no diagnosis */
  error;
  #request = new LatestRequest();

  constructor() {
    // All tabs share one search, so that an answer in one cannot overwrite those given in another.
    onChangeElsewhere("search", () => {
      this.search = storedSearch() ?? this.search;
      this.diagnosis = undefined;
      void this.ask("page");
    });
  }

  /** The input to run next: none while the service is being asked, or when there is nothing more to learn. */
  get offer() {
    return this.search.attempts.length === 0 ? SAMPLES.first.text : this.diagnosis?.next.at(0);
  }

  get isOver() {
    return this.search.stage === "stopped" || this.diagnosis?.next.length === 0;
  }

  /** @param {Attempt} attempt takes the place of an earlier answer to the same input */
  continueWith(attempt) {
    const { attempts } = this.search;
    const index = attempts.findIndex(({ input }) => input === attempt.input);
    this.change({ stage: "asking", attempts: index < 0 ? [...attempts, attempt] : attempts.with(index, attempt) });
  }

  /** @param {Partial<Search>} change */
  change(change) {
    this.search = { ...this.search, ...change };
    remember("localStorage", "search", JSON.stringify(this.search));
    if (change.attempts) this.diagnosis = undefined;
    if (this.diagnosis) this.changed.send("solver");
    else void this.ask("solver");
  }

  /** @param {"solver" | "page"} cause */
  async ask(cause) {
    const signal = this.#request.start();
    this.error = undefined;
    this.changed.send(cause);
    if (this.search.attempts.length === 0) return;
    const reply = await diagnose(this.search.attempts, signal).catch(asApiError);
    if (signal.aborted) return;
    if (reply instanceof ApiError) this.error = reply;
    else this.diagnosis = reply;
    this.changed.send(cause);
  }
}

/** @returns {Search | null} */
function storedSearch() {
  return JSON.parse(recall("localStorage", "search") ?? "null");
}
