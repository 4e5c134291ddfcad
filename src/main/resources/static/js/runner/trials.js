/** @import { BrowserLimit, Execution } from "./types.js" */
import { LIMITS, LONG_GAME_SECONDS } from "./limits.js";

/** @typedef {Execution & { input: string, endTime?: number, hasty: boolean }} Trial Hasty if it was given up early. */

const SHORTEST_HANG_MILLIS = 100;
const HANG_FACTOR = 5;
/** For all the runs that have to be stopped, or that the browser spoils. */
const MOST_WASTED_MILLIS = 25_000;
const LARGE_BOARD = 20;

/** The runs of one check. Once a program has hung on a short game, it gets only a moment for each of the others. */
export class Trials {
  /** @type {Map<string, Trial>} by input, without those that the browser spoiled */
  counted = new Map();
  /** @type {Map<string, BrowserLimit>} by input */
  spoiled = new Map();
  #execute;
  #hangs = false;
  #slowestShortGameMillis = 0;
  #wastedMillis = 0;

  /** @param {(input: string, timeLimit: number) => Promise<Execution>} execute */
  constructor(execute) {
    this.#execute = execute;
  }

  /** Only the call stack's limit depends on the game. Any other would spoil the next run too. */
  get mayGoOn() {
    return (
      this.#wastedMillis < MOST_WASTED_MILLIS && [...this.spoiled.values()].every(({ code }) => code === "CALL_STACK")
    );
  }

  /** @param {string} input */
  isWorthRunning(input) {
    return !this.counted.has(input) && !this.spoiled.has(input) && !(this.#hangs && isLong({ input }));
  }

  /**
   * @param {{ input: string, endTime?: number }} game
   * @returns {Promise<Trial>}
   */
  async run({ input, endTime }) {
    const isShort = !isLong({ input, endTime });
    const moment = Math.max(SHORTEST_HANG_MILLIS, HANG_FACTOR * this.#slowestShortGameMillis);
    const timeLimit = this.#hangs && isShort ? Math.min(moment, LIMITS.millis) : LIMITS.millis;
    const start = performance.now();
    const execution = await this.#execute(input, timeLimit);
    const millis = performance.now() - start;

    const trial = {
      ...execution,
      input,
      endTime,
      hasty: execution.ending === "TIME_LIMIT" && timeLimit < LIMITS.millis,
    };
    if (trial.limit) this.spoiled.set(input, trial.limit);
    else this.counted.set(input, trial);
    if (trial.limit || trial.ending !== "EXITED") this.#wastedMillis += millis;
    else if (isShort) this.#slowestShortGameMillis = Math.max(this.#slowestShortGameMillis, millis);
    this.#hangs ||= isShort && trial.ending !== "EXITED" && !isFloodOnALargeGame(trial);
    return trial;
  }

  /**
   * Gives a hasty trial the whole time limit. If the program does end, no hasty trial is to be trusted.
   *
   * @param {Trial} trial
   * @returns {Promise<boolean>} whether it had to be stopped again
   */
  async confirm(trial) {
    const { input, endTime } = trial;
    const execution = await this.#execute(input, LIMITS.millis);
    const isConfirmed = execution.ending !== "EXITED";
    if (isConfirmed) this.counted.set(input, { ...execution, input, endTime, hasty: false });
    else this.counted = new Map([...this.counted].filter(([, { hasty }]) => !hasty));
    return isConfirmed;
  }
}

/**
 * Debug prints pass the output limit on a large game, which says nothing about the rules.
 *
 * @param {Omit<Trial, "hasty">} trial
 */
export function isFloodOnALargeGame(trial) {
  return trial.ending === "ENDLESS_OUTPUT" && (isLong(trial) || parseInt(trial.input) > LARGE_BOARD);
}

/**
 * The diagnosis offers inputs without their answers. The last turn of such a game stands in for its end.
 *
 * @param {{ input: string, endTime?: number }} game
 */
function isLong({ input, endTime }) {
  return (endTime ?? Number(/(\d+) [LD]\s*$/.exec(input)?.[1] ?? 0)) >= LONG_GAME_SECONDS;
}
