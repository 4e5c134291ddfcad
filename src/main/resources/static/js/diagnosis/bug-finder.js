/** @import { Search } from "../state/search.js" */
/** @import { Attempt } from "../types.js" */
import { ApiError, asApiError, diagnose, endTimes, serviceAnswered } from "../api.js";
import { SAMPLES } from "../game/samples.js";
import { LatestRequest } from "../latest-request.js";
import { Signal } from "../signal.js";
import { startedOver, withAnswer } from "../state/search.js";
import { store } from "../state/store.js";

/** The inputs after a failure are picked to fail too. When this many do not, the failure may have been a slip. */
const PASSES_BEFORE_DOUBT = 3;

/** The search by hand: the service offers an input, and the solver says what their program printed. */
export class BugFinder {
  /** @type {Signal<"solver" | "page">} who brought the change about; the page does on a reload or a new language */
  changed = new Signal();
  /** @type {Awaited<ReturnType<typeof assess>> | undefined} of exactly these attempts */
  assessment;
  /** @type {ApiError | undefined} why there is no assessment */
  error;
  #request = new LatestRequest();
  /** The attempts that were last sent, as JSON. */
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

  /** @param {Attempt} attempt */
  continueWith(attempt) {
    this.change(withAnswer(this.search, attempt));
  }

  /** @param {Attempt[]} attempts */
  startOver(attempts) {
    this.change(startedOver(this.search, attempts));
  }

  /** @param {Search} search as the solver has made it */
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
 * One call after the other, because a success after a failure would make the finder try again at once.
 *
 * @param {Attempt[]} attempts
 * @param {AbortSignal} signal
 */
async function assess(attempts, signal) {
  return { rightAnswers: await endTimes(attempts, signal), diagnosis: await diagnose(attempts, signal) };
}
