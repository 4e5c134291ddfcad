/** @import { Attempt } from "../types.js" */
/** @import { Assessment } from "./assessment.js" */
import { ApiError, asApiError, serviceAnswered } from "../api.js";
import { SAMPLES } from "../game/samples.js";
import { LatestRequest } from "../latest-request.js";
import { showNotice } from "../panels/notice.js";
import { Signal } from "../signal.js";
import { onChangeElsewhere, recall, remember } from "../storage.js";
import { words } from "../words/language.js";
import { assess } from "./assessment.js";

/**
 * @typedef {object} Search All that is kept of a search: the service works out the rest from the attempts.
 * @property {"idle" | "asking" | "stopped"} stage
 * @property {Attempt[]} attempts
 * @property {string[]} [repeated] the inputs that have been answered more than once
 */

/** The inputs after a failure are picked to fail too. When this many do not, the failure may have been a slip. */
const PASSES_BEFORE_DOUBT = 3;

/** The search by hand: the service offers an input, and the solver says what their program printed. */
export class BugFinder {
  /** @type {Signal<"solver" | "page">} who brought the change about; the page does on a reload or a new language */
  changed = new Signal();
  /** @type {Signal<void>} */
  answersChanged = new Signal();

  /** @type {Search} */
  search = storedSearch() ?? { stage: "idle", attempts: [] };
  /** @type {Assessment | undefined} of exactly these attempts */
  assessment;
  /** @type {ApiError | undefined} why there is no assessment */
  error;
  #request = new LatestRequest();

  constructor() {
    // All tabs share one search, so that an answer in one cannot overwrite those given in another.
    onChangeElsewhere("search", () => {
      this.search = storedSearch() ?? this.search;
      this.#forgetAssessment();
      void this.ask("page");
    });
    serviceAnswered.listen(() => this.error && !this.error.isRefusal && this.ask("page"));
  }

  get diagnosis() {
    return this.assessment?.diagnosis;
  }

  /** The input to run next: none while the service is being asked, or when there is nothing more to learn. */
  get offer() {
    if (this.search.attempts.length === 0) return SAMPLES.first.text;
    return this.doubted?.input ?? this.diagnosis?.next.at(0);
  }

  get isOver() {
    return this.search.stage === "stopped" || (this.diagnosis !== undefined && !this.offer);
  }

  /** The only wrong answer, if it has been given only once. */
  get loneFailure() {
    const input = this.diagnosis?.failed === 1 ? this.diagnosis.counterexample?.input : undefined;
    return input && !this.search.repeated?.includes(input) ? this.attemptOn(input) : undefined;
  }

  /** The lone failure, once it is time to ask about it again. */
  get doubted() {
    const failure = this.loneFailure;
    const isRecent = failure && this.search.attempts.slice(-PASSES_BEFORE_DOUBT).includes(failure);
    return isRecent && this.diagnosis?.next.length ? undefined : failure;
  }

  /** @param {string} input */
  attemptOn(input) {
    return this.search.attempts.find((attempt) => attempt.input === input);
  }

  /** @param {Attempt} attempt takes the place of an earlier answer to the same input */
  continueWith(attempt) {
    const { attempts, repeated = [] } = this.search;
    const index = attempts.findIndex(({ input }) => input === attempt.input);
    if (index < 0) this.change({ stage: "asking", attempts: [...attempts, attempt] });
    else
      this.change({ stage: "asking", attempts: attempts.with(index, attempt), repeated: [...repeated, attempt.input] });
  }

  /** @param {Attempt[]} attempts what is known of the program as it is now */
  startOver(attempts) {
    const earlier = { repeated: [], ...this.search };
    this.change({ stage: "asking", attempts, repeated: [] });
    showNotice({
      message: () => words().answersCleared,
      undo: () => this.change(earlier),
      until: [this.answersChanged],
    });
  }

  /** @param {Partial<Search>} change */
  change(change) {
    this.search = { ...this.search, ...change };
    remember("localStorage", "search", JSON.stringify(this.search));
    if (change.attempts) this.#forgetAssessment();
    if (this.assessment) this.changed.send("solver");
    else void this.ask("solver");
  }

  /** @param {"solver" | "page"} cause */
  async ask(cause) {
    const signal = this.#request.start();
    this.error = undefined;
    this.changed.send(cause);
    if (this.search.attempts.length === 0) return;
    const reply = await assess(this.search.attempts, signal).catch(asApiError);
    if (signal.aborted) return;
    if (reply instanceof ApiError) this.error = reply;
    else this.assessment = reply;
    this.changed.send(cause);
  }

  #forgetAssessment() {
    this.assessment = undefined;
    this.answersChanged.send();
  }
}

/** @returns {Search | null} */
function storedSearch() {
  return JSON.parse(recall("localStorage", "search") ?? "null");
}
