/** @import { Search } from "../state/search.js" */
/** @import { Attempt } from "../types.js" */
import { ApiError, asApiError, diagnose, endTimes, serviceAnswered } from "../api.js";
import { SAMPLES } from "../game/samples.js";
import { LatestRequest } from "../latest-request.js";
import { Signal } from "../signal.js";
import { startedOver, withAnswer } from "../state/search.js";
import { store } from "../state/store.js";

/** Inputs after a failure are picked to fail too. If this many pass, the failing answer may have been mistyped. */
const PASSES_BEFORE_RECHECK = 3;

/** Runs the search by hand: the service offers an input, and the solver says what their program printed. */
export class BugFinder {
  /**
   * @type {Signal<"solver" | "page">} It says who caused a change. The page causes one on a reload or a new language.
   */
  changed = new Signal();
  /** @type {Awaited<ReturnType<typeof assess>> | undefined} The assessment always belongs to the current attempts. */
  assessment;
  /** @type {ApiError | undefined} The error says why there is no assessment. */
  error;
  #request = new LatestRequest();
  /** Holds the attempts that were last sent, as JSON. */
  #assessed = "";
  /** @type {"solver" | "page"} */
  #cause = "page";

  constructor() {
    // Another tab may change the search too.
    store.watch("search", () => {
      if (this.#assessed !== JSON.stringify(this.search.attempts)) this.assessment = undefined;
      if (this.assessment) this.changed.send(this.#cause);
      else void this.ask(this.#cause);
    });
    serviceAnswered.listen(() => this.error && !this.error.isRefusal && this.ask("page"));
  }

  get search() {
    return store.state.search;
  }

  get diagnosis() {
    return this.assessment?.diagnosis;
  }

  /** Returns the input to run next. There is none while the service is being asked, or when the search is done. */
  get offer() {
    if (this.search.attempts.length === 0) return SAMPLES.first.text;
    return this.failureToRecheck?.input ?? this.diagnosis?.next.at(0);
  }

  get isOver() {
    return this.search.stage === "stopped" || (this.diagnosis !== undefined && !this.offer);
  }

  /** Returns the only wrong answer, unless there are others or the solver has already confirmed it. */
  get loneFailure() {
    const input = this.diagnosis?.failed === 1 ? this.diagnosis.counterexample?.input : undefined;
    return input && !this.search.repeated?.includes(input) ? this.attemptOn(input) : undefined;
  }

  /**
   * Returns the only wrong answer if the solver should enter it again, as it may have been mistyped. That is once a few
   * later inputs have all passed, or no input is left.
   */
  get failureToRecheck() {
    const failure = this.loneFailure;
    const isRecent = failure && this.search.attempts.slice(-PASSES_BEFORE_RECHECK).includes(failure);
    return isRecent && this.diagnosis?.next.length ? undefined : failure;
  }

  /** @param {string} input */
  attemptOn(input) {
    return this.search.attempts.find((attempt) => attempt.input === input);
  }

  /** @param {Attempt} attempt */
  continueWith(attempt) {
    this.change(withAnswer(this.search, attempt));
  }

  /** @param {Attempt[]} attempts */
  startOver(attempts) {
    this.change(startedOver(this.search, attempts));
  }

  /** @param {Search} search the search after the solver's change */
  change(search) {
    this.#cause = "solver";
    store.update({ search });
    this.#cause = "page";
  }

  /** @param {"solver" | "page"} cause */
  async ask(cause) {
    const signal = this.#request.start();
    this.error = undefined;
    this.#assessed = JSON.stringify(this.search.attempts);
    this.changed.send(cause);
    if (this.search.attempts.length === 0) return;
    const reply = await assess(this.search.attempts, signal).catch(asApiError);
    if (signal.aborted) return;
    if (reply instanceof ApiError) this.error = reply;
    else this.assessment = reply;
    this.changed.send(cause);
  }
}

/**
 * Makes the two calls one after the other. In parallel, one could succeed after the other had failed, and
 * `serviceAnswered` would then retry both at once.
 * @param {Attempt[]} attempts
 * @param {AbortSignal} signal
 */
async function assess(attempts, signal) {
  return { rightAnswers: await endTimes(attempts, signal), diagnosis: await diagnose(attempts, signal) };
}
