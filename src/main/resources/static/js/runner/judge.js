/** @import { Attempt, Diagnosis } from "../types.js" */
/** @import { CaseRun } from "./answers.js" */
/** @import { Trial } from "./trials.js" */
/** @import { Execution, Failure, Progress, TestCase, Verdict, VerdictKind } from "./types.js" */
import { diagnose, testCases } from "../api.js";
import { answerOf, bestPosition, endsInItsOnlyNumberLine, grade, USUAL_POSITION } from "./answers.js";
import { LIMITS } from "./limits.js";
import { isFloodOnALargeGame, Trials } from "./trials.js";

/**
 * @typedef {{ attempts: Attempt[], diagnosis: Diagnosis }} Finding
 *
 * @typedef {object} Observer
 * @property {AbortSignal} signal
 * @property {(progress: Progress) => void} onProgress
 * @property {(verdict: Verdict) => void} onFailure gets what is known so far
 */

const GENERATED_GAMES = 300;
/** Once a program has had to be stopped this often, the remaining cases are skipped. */
const MOST_STOPS = 3;
/** The most that the diagnosis takes. */
const MOST_ATTEMPTS = 1_100;
const MOST_SEARCH_MILLIS = 90_000;
/** A program that always prints this or less may be dying at once, in a game that it did read. */
const EARLY_DEATH = 2;

/** Runs a program on the cases, tells a wrong game from trouble with input or output, and diagnoses the former. */
export class Judge {
  #execute;
  #observer;
  #trials;
  #position = USUAL_POSITION;
  #hasShownFailure = false;

  /**
   * @param {(input: string, timeLimit: number) => Promise<Execution>} execute
   * @param {Observer} observer
   */
  constructor(execute, observer) {
    this.#execute = execute;
    this.#observer = observer;
    this.#trials = new Trials(execute);
  }

  /**
   * @param {TestCase} [firstCase]
   * @returns {Promise<Verdict>}
   */
  async judge(firstCase) {
    const { signal } = this.#observer;
    const suite = await testCases({}, signal);
    await this.#runCases("suite", firstCase ? [firstCase, ...suite] : suite);
    if (this.#wrongCases().length === 0 && this.#trials.mayGoOn) {
      await this.#runCases("generated", await testCases({ random: GENERATED_GAMES, standard: false }, signal));
    }
    const kind = await this.#classify();
    return kind === "WRONG_GAME" ? this.#search() : this.#verdict(kind, this.#exampleOf(kind));
  }

  /**
   * @param {"suite" | "generated"} stage
   * @param {TestCase[]} cases
   */
  async #runCases(stage, cases) {
    let stops = 0;
    for (const [done, { input, endTime }] of cases.entries()) {
      if (stops === MOST_STOPS || !this.#trials.mayGoOn) break;
      this.#observer.onProgress({ stage, done, total: cases.length });
      if (this.#trials.counted.has(input)) continue;
      const trial = await this.#trials.run({ input, endTime });
      if (trial.ending !== "EXITED" && !this.#isBuriedInPrints(trial)) stops++;
      else if (trial.ending !== "EXITED" || trial.limit) continue;
      this.#showIfFirstFailure(grade({ ...trial, endTime }, this.#position));
    }
    this.#position = bestPosition(this.#caseRuns());
  }

  /**
   * Among debug prints, only all the cases together tell which number is the answer.
   *
   * @param {Failure} run
   */
  #showIfFirstFailure(run) {
    if (this.#hasShownFailure || run.symptoms.length === 0 || run.symptoms.includes("EXTRA_OUTPUT")) return;
    this.#hasShownFailure = true;
    this.#observer.onFailure(this.#verdict("WRONG_GAME", run));
  }

  /** @returns {Promise<VerdictKind>} */
  async #classify() {
    const cases = this.#cases();
    if (this.#wrongCases().length === 0) {
      if (cases.some(({ symptoms }) => symptoms.length > 0)) return "ONLY_EXTRA_OUTPUT";
      return this.#trials.spoiled.size > 0 ? "BROWSER_LIMIT" : "PASSED";
    }
    if (await this.#needsCrlf(cases)) return "NEEDS_CRLF";
    if (cases.every(({ answer }) => answer === null) || (await this.#ignoresInput(cases))) return "NOT_PLAYING";
    return answerIsUnclear(cases) && !(await this.#isExplained(cases)) ? "ANSWER_UNCLEAR" : "WRONG_GAME";
  }

  /**
   * Whether most cases fail, and the first and last of them are right once their lines end as on Windows.
   *
   * @param {Failure[]} cases
   */
  async #needsCrlf(cases) {
    const wrong = cases.filter(({ answer, endTime }) => answer !== endTime);
    if (2 * wrong.length <= cases.length || wrong.some(({ ending }) => ending === "TIME_LIMIT")) return false;
    for (const { input, endTime } of [wrong[0], wrong[wrong.length - 1]]) {
      const execution = await this.#execute(input.replaceAll("\n", "\r\n"), LIMITS.millis);
      if (answerOf(execution, this.#position) !== endTime) return false;
    }
    return true;
  }

  /** @param {Failure[]} cases */
  async #ignoresInput(cases) {
    const [{ answer, output }] = cases;
    return (
      (answer ?? 0) > EARLY_DEATH &&
      cases.every((run) => run.output === output) &&
      (await this.#execute("\n", LIMITS.millis)).output === output
    );
  }

  /**
   * One number that never changes fits a mistake too, but it may as well be a debug print.
   *
   * @param {Failure[]} cases
   */
  async #isExplained(cases) {
    const varies = new Set(cases.map(({ answer }) => answer)).size > 1;
    return varies && (await this.#diagnose()).diagnosis.explanations.length > 0;
  }

  /** The diagnosis's loop: runs the inputs that it asks for next, until it asks for none or they cost too much. */
  async #search() {
    const trials = this.#trials;
    const deadline = performance.now() + MOST_SEARCH_MILLIS;
    const mayGoOn = () => trials.mayGoOn && trials.counted.size < MOST_ATTEMPTS && performance.now() < deadline;
    for (;;) {
      const finding = await this.#diagnose();
      const next = finding.diagnosis.next.filter((input) => trials.isWorthRunning(input));
      if (next.length === 0 || !mayGoOn()) return this.#conclude(finding);
      this.#observer.onFailure(this.#diagnosed(finding));
      for (const input of next) {
        if (!mayGoOn() || !trials.isWorthRunning(input)) continue;
        this.#observer.onProgress({ stage: "search", done: trials.counted.size });
        await trials.run({ input });
      }
    }
  }

  /**
   * An input is shown as a time-out only after the whole time limit.
   *
   * @param {Finding} finding
   */
  async #conclude(finding) {
    const shown = this.#trials.counted.get(finding.diagnosis.counterexample?.input ?? "");
    const isWithdrawn = shown?.hasty && !(await this.#trials.confirm(shown));
    return this.#diagnosed(isWithdrawn ? await this.#diagnose() : finding);
  }

  /**
   * A run with undefined behaviour counts by its number, since the fault seldom changes that. It counts as a crash
   * where there is no other failure, and where only that lets a mistake be named.
   */
  async #diagnose() {
    const wrong = this.#wrongCases().filter(({ answer, endTime }) => answer !== endTime);
    const ask = async (/** @type {boolean} */ faultsCrash) => {
      const attempts = this.#attempts(faultsCrash);
      return { attempts, diagnosis: await diagnose(attempts, this.#observer.signal) };
    };
    const first = await ask(wrong.length === 0);
    const isPartlyFaulty = wrong.some(({ fault }) => fault) && wrong.some(({ fault }) => !fault);
    if (first.diagnosis.explanations.length > 0 || !isPartlyFaulty) return first;
    const second = await ask(true);
    return second.diagnosis.explanations.length > 0 ? second : first;
  }

  /**
   * @param {boolean} faultsCrash
   * @returns {Attempt[]}
   */
  #attempts(faultsCrash) {
    return [...this.#trials.counted.values()]
      .filter((trial) => !this.#isBuriedInPrints(trial))
      .map((trial) => ({
        input: trial.input,
        answer: faultsCrash && trial.fault ? null : answerOf(trial, this.#position),
      }));
  }

  /** @param {Trial | Failure} run */
  #isBuriedInPrints(run) {
    return isFloodOnALargeGame(run) && this.#cases().some(({ symptoms }) => symptoms.includes("EXTRA_OUTPUT"));
  }

  /** The runs whose right answers are known: all but those of the search. */
  #caseRuns() {
    return /** @type {CaseRun[]} */ ([...this.#trials.counted.values()].filter(({ endTime }) => endTime !== undefined));
  }

  #cases() {
    return this.#caseRuns().map((run) => grade(run, this.#position));
  }

  #wrongCases() {
    return this.#cases().filter((run) => (run.answer !== run.endTime || run.fault) && !this.#isBuriedInPrints(run));
  }

  /**
   * The shortest failing input that had the whole time limit.
   *
   * @param {VerdictKind} kind
   */
  #exampleOf(kind) {
    const failures = kind === "ONLY_EXTRA_OUTPUT" ? this.#cases() : this.#wrongCases();
    return failures
      .filter(({ input, symptoms }) => symptoms.length > 0 && !this.#trials.counted.get(input)?.hasty)
      .sort((one, other) => one.input.length - other.input.length)
      .at(0);
  }

  /**
   * @param {Finding} finding
   * @returns {Verdict}
   */
  #diagnosed({ attempts, diagnosis }) {
    const { counterexample } = diagnosis;
    const trial = counterexample && this.#trials.counted.get(counterexample.input);
    const failure = trial && grade({ ...trial, endTime: counterexample.endTime }, this.#position);
    return { ...this.#verdict("WRONG_GAME", failure), attempts, diagnosis };
  }

  /**
   * @param {VerdictKind} kind
   * @param {Failure} [failure]
   * @returns {Verdict}
   */
  #verdict(kind, failure) {
    const { counted, spoiled } = this.#trials;
    const [limit] = spoiled.values();
    return { kind, games: counted.size, unchecked: spoiled.size, attempts: this.#attempts(false), failure, limit };
  }
}

/**
 * A number among debug prints is taken for the answer if it is mostly right, or stands out.
 *
 * @param {Failure[]} cases
 */
function answerIsUnclear(cases) {
  const answered = cases.filter(({ answer }) => answer !== null);
  const wrong = answered.filter(({ answer, endTime }) => answer !== endTime);
  return (
    2 * wrong.length > answered.length &&
    wrong.every(({ symptoms }) => symptoms.includes("EXTRA_OUTPUT")) &&
    !answered.every(({ output }) => endsInItsOnlyNumberLine(output))
  );
}
