/** @import { ApiError } from "../api.js" */
/** @import { Comparison, Frame, MistakenStep, View } from "../types.js" */
/** @import { Replay } from "./replay.js" */
import { asApiError } from "../api.js";
import { LatestRequest } from "../latest-request.js";
import { clamp, countUpTo } from "../numbers.js";
import { Signal } from "../signal.js";
import { store } from "../state/store.js";

/** A tab that comes back from the background goes on where it was, instead of catching up. */
const MAX_TICK_MILLIS = 250;

/** Holds the game and the second on show. Everything that draws listens to it. */
export class Player {
  /** @type {Signal<Replay>} */
  loaded = new Signal();
  /** @type {Signal<Comparison | undefined>} */
  compared = new Signal();
  /** @type {Signal<{ replay: Replay, frame: Frame, mistaken: MistakenStep | undefined }>} */
  shown = new Signal();
  /** @type {Signal<{ playing: boolean, fetching: boolean }>} */
  activity = new Signal();
  /** @type {Signal<{ error: ApiError, second: number }>} */
  failed = new Signal();

  /** @type {Replay | undefined} */
  replay;
  /** Holds the second on show. */
  second = 0;
  /** Says how many seconds of the game are played in one real second. */
  speed = 4;
  playing = false;
  #request = new LatestRequest();
  #fetching = false;
  #animation = 0;

  get comparison() {
    return this.compared.latest;
  }

  /** Returns the timeline's last second. A solver's snake may go on after the right one has crashed. */
  get lastSecond() {
    return Math.max(this.replay?.endTime ?? 0, this.comparison?.steps.at(-1)?.time ?? 0);
  }

  /** Returns the second that was asked for, up to the game's end. It is on show unless it is still being fetched. */
  get target() {
    return Math.min(store.state.view.second, this.lastSecond);
  }

  /** Returns whether the board follows the head, or undefined if the user has not chosen. */
  get follow() {
    return store.state.view.follow;
  }

  set follow(follow) {
    store.update({ view: { ...store.state.view, follow } });
  }

  /**
   * @param {Replay} replay
   * @param {View} view the view to open, whose second is cut to the game's end
   */
  load(replay, view) {
    // After a reload, the solver's snake is still on its way back to the board, and may go on past the right one's end.
    const lastSecond = store.state.onBoard ? Infinity : replay.endTime;
    store.update({ view: { ...view, second: Math.min(view.second, lastSecond) } });
    this.replay = replay;
    this.compared.send(undefined);
    this.loaded.send(replay);
    this.#setPlaying(false);
    // Second 0 is always loaded, so showing it first keeps the last game from lingering while this one is fetched.
    this.#show(0);
    this.#showTarget();
  }

  /** @param {Comparison | undefined} comparison */
  compare(comparison) {
    this.compared.send(comparison);
    if (this.replay) this.#seek(this.target);
  }

  /** Takes the solver's answer off the board, whichever panel put it there. */
  clearComparison() {
    store.update({ onBoard: undefined });
    this.compare(undefined);
  }

  /** @param {number} second */
  goTo(second) {
    this.#setPlaying(false);
    this.#seek(second);
  }

  /** @param {number} seconds negative to go back */
  step(seconds) {
    this.goTo(this.target + seconds);
  }

  /**
   * @param {"meals" | "turnTimes"} kind
   * @param {1 | -1} way
   * @returns {number | undefined} the nearest second of that kind, after or before the one asked for
   */
  nearest(kind, way) {
    const seconds = this.replay?.[kind] ?? [];
    return seconds[way > 0 ? countUpTo(seconds, this.target) : countUpTo(seconds, this.target - 1) - 1];
  }

  /**
   * @param {"meals" | "turnTimes"} kind
   * @param {1 | -1} way
   */
  jump(kind, way) {
    this.goTo(this.nearest(kind, way) ?? this.target);
  }

  togglePlaying() {
    if (!this.replay) return;
    if (!this.playing) this.#seek(this.target === this.lastSecond ? 0 : this.target);
    this.#setPlaying(!this.playing);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.playing = playing;
    cancelAnimationFrame(this.#animation);
    if (playing) this.#tickAfter(performance.now(), 0);
    this.activity.send({ playing, fetching: this.#fetching });
  }

  /** @param {boolean} fetching */
  #setFetching(fetching) {
    this.#fetching = fetching;
    if (!fetching) this.#request.abort();
    this.activity.send({ playing: this.playing, fetching });
  }

  /**
   * @param {number} before the time of the last tick, in milliseconds
   * @param {number} owed the fraction of a game's second left over from it
   */
  #tickAfter(before, owed) {
    this.#animation = requestAnimationFrame((now) => {
      const due = this.#fetching ? 0 : owed + (clamp(now - before, 0, MAX_TICK_MILLIS) * this.speed) / 1000;
      if (due >= 1) this.#seek(this.second + Math.floor(due));
      if (this.second === this.lastSecond) this.#setPlaying(false);
      else this.#tickAfter(now, due % 1);
    });
  }

  /** @param {number} second */
  #seek(second) {
    store.update({ view: { second: clamp(second, 0, this.lastSecond), follow: this.follow } });
    this.#showTarget();
  }

  #showTarget() {
    if (this.replay && !this.#show(this.target) && !this.#fetching) void this.#fetchWindow(this.replay);
  }

  /**
   * @param {number} second
   * @returns {boolean} whether that second was loaded, and so could be shown
   */
  #show(second) {
    const { replay } = this;
    const frame = replay?.frameAt(Math.min(second, replay.endTime));
    if (!replay || !frame) return false;
    if (this.#fetching) this.#setFetching(false);
    this.second = second;
    const mistaken = this.comparison?.steps.find(({ time, crashed }) => time === second || (crashed && time < second));
    this.shown.send({ replay, frame, mistaken });
    return true;
  }

  /**
   * Fetches the seconds around the target. Only one request runs at a time, so a drag skips the seconds that it passes.
   * @param {Replay} replay
   */
  async #fetchWindow(replay) {
    const signal = this.#request.start();
    this.#setFetching(true);
    const error = await replay.fetchAround(Math.min(this.target, replay.endTime), signal).catch(asApiError);
    if (signal.aborted) return;
    const second = this.target;
    this.#setFetching(false);
    if (!error) return this.#showTarget();
    this.#seek(this.second);
    this.#setPlaying(false);
    this.failed.send({ error, second });
  }
}
