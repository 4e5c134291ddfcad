/** @import { Cell, Frame, InputFormat, Simulation } from "../types.js" */
import { simulate, traceWindow } from "../api.js";
import { cellKey, sameCell } from "../game/cells.js";

/** Any snake that fits on a contest board is drawn whole. */
const MAX_DRAWN_BODY = 10_000;
/** Every contest game ends within the first window, so it never waits for the network again. */
const FIRST_WINDOW_END = 10_200;
const SECONDS_BEHIND = 1_000;
const SECONDS_AHEAD = 4_000;
const ROUTE_LENGTH = 24;

/**
 * Holds a game that the service has played, with a window of its trace. The steps come without bodies, which would make
 * a long trace twenty times as large. A snake of length n is simply the last n cells that its head has entered.
 */
export class Replay {
  #steps;
  #mealAt;
  /** Says whether the game ended on the very cell that the tail was about to leave. */
  hitTail = false;

  /**
   * @param {string} text
   * @param {InputFormat} format
   * @param {AbortSignal} [signal]
   */
  static async of(text, format, signal) {
    const replay = new Replay(await simulate(text, format, FIRST_WINDOW_END, signal));
    if (replay.cause === "BODY" && replay.game.growth === "APPLES") {
      replay.hitTail = sameCell(replay.collision, await replay.#headAt(replay.endTime - replay.finalLength, signal));
    }
    return replay;
  }

  /** @param {Simulation} simulation */
  constructor({ game, endTime, cause, collision, length, meals, eatenApples, trace }) {
    this.game = game;
    this.endTime = endTime;
    this.cause = cause;
    this.collision = collision;
    this.finalLength = length;
    this.meals = meals;
    this.turnTimes = game.turns.map((turn) => turn.time).filter((time) => time < endTime);
    this.#mealAt = new Map(eatenApples.map((apple, meal) => [cellKey(apple), meals[meal]]));
    this.#steps = trace;
  }

  /**
   * @param {Cell} apple
   * @param {number} second
   */
  isEaten(apple, second) {
    return (this.#mealAt.get(cellKey(apple)) ?? Infinity) <= second;
  }

  /**
   * @param {number} second
   * @returns {Frame | undefined} nothing if the window does not hold the whole frame
   */
  frameAt(second) {
    const index = second - this.#steps[0].time;
    const step = this.#steps[index];
    if (!step) return undefined;
    const afterHead = step.event === "CRASH" ? index : index + 1;
    const tail = afterHead - Math.min(step.length, MAX_DRAWN_BODY);
    if (tail < 0) return undefined;
    const body = this.#steps.slice(tail, afterHead).map((it) => it.head);
    const route = this.#steps.slice(index + 1, index + 1 + ROUTE_LENGTH).map((it) => it.collision ?? it.head);
    return { step, body: body.reverse(), route };
  }

  /**
   * Moves the window so that it holds the frames at and around a second.
   *
   * @param {number} second
   * @param {AbortSignal} signal
   */
  async fetchAround(second, signal) {
    const from = second - Math.min(this.finalLength, MAX_DRAWN_BODY) - SECONDS_BEHIND;
    const to = Math.min(second + SECONDS_AHEAD, this.endTime);
    this.#steps = await traceWindow(this.game, Math.max(0, from), to, signal);
  }

  /**
   * @param {number} second
   * @param {AbortSignal} [signal]
   */
  async #headAt(second, signal) {
    const step = this.#steps[second - this.#steps[0].time] ?? (await traceWindow(this.game, second, second, signal))[0];
    return step.head;
  }
}
