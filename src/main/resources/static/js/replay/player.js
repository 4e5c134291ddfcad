/** @import { ApiError } from "../api.js" */
/** @import { Frame } from "../types.js" */
/** @import { Replay } from "./replay.js" */
import { asApiError } from "../api.js";
import { clamp, countUpTo } from "../numbers.js";
import { Signal } from "../signal.js";

/** A tab that comes back from the background goes on where it was, instead of catching up. */
const LONGEST_TICK_MILLIS = 250;

/** Holds the game and the second on show. Everything that draws listens to it. */
export class Player {
  /** @type {Signal<Replay>} */
  loaded = new Signal();
  /** @type {Signal<{ replay: Replay, frame: Frame }>} */
  shown = new Signal();
  /** @type {Signal<{ playing: boolean, fetching: boolean }>} */
  activity = new Signal();
  /** @type {Signal<ApiError>} */
  failed = new Signal();

  /** @type {Replay | undefined} */
  replay;
  /** The second asked for. The one on show lags behind it while a window is being fetched. */
  second = 0;
  /** Seconds of the game in one real second. */
  speed = 4;
  playing = false;
  #fetching = false;
  #animation = 0;

  /**
   * @param {Replay} replay
   * @param {number} second
   */
  load(replay, second) {
    this.replay = replay;
    this.loaded.send(replay);
    // The start is always at hand, so the last game never lingers while a window of this one is fetched.
    if (!replay.frameAt(Math.min(second, replay.endTime))) this.goTo(0);
    this.goTo(second);
  }

  /** @param {number} second */
  goTo(second) {
    this.#setPlaying(false);
    this.#seek(second);
  }

  /** @param {number} seconds negative to go back */
  step(seconds) {
    this.goTo(this.second + seconds);
  }

  /**
   * @param {"meals" | "turnTimes"} kind
   * @param {1 | -1} way
   * @returns {number | undefined} the nearest second of that kind, after or before this one
   */
  nearest(kind, way) {
    const seconds = this.replay?.[kind] ?? [];
    return seconds[way > 0 ? countUpTo(seconds, this.second) : countUpTo(seconds, this.second - 1) - 1];
  }

  /**
   * @param {"meals" | "turnTimes"} kind
   * @param {1 | -1} way
   */
  jump(kind, way) {
    this.goTo(this.nearest(kind, way) ?? this.second);
  }

  togglePlaying() {
    if (!this.replay) return;
    if (!this.playing && this.second === this.replay.endTime) this.#seek(0);
    this.#setPlaying(!this.playing);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.playing = playing;
    cancelAnimationFrame(this.#animation);
    if (playing) this.#tickAfter(performance.now(), 0);
    this.activity.send({ playing, fetching: this.#fetching });
  }

  /**
   * @param {number} before the time of the last tick, in milliseconds
   * @param {number} owed the fraction of a game's second left over from it
   */
  #tickAfter(before, owed) {
    this.#animation = requestAnimationFrame((now) => {
      const due = this.#fetching ? 0 : owed + (clamp(now - before, 0, LONGEST_TICK_MILLIS) * this.speed) / 1000;
      if (due >= 1) this.#seek(this.second + Math.floor(due));
      if (this.second === this.replay?.endTime) this.#setPlaying(false);
      else this.#tickAfter(now, due % 1);
    });
  }

  /** @param {number} second */
  #seek(second) {
    const replay = this.replay;
    if (!replay) return;
    this.second = clamp(second, 0, replay.endTime);
    const frame = replay.frameAt(this.second);
    if (frame) this.shown.send({ replay, frame });
    else if (!this.#fetching) void this.#fetchWindow(replay);
  }

  /**
   * One request at a time: a drag along the timeline skips the seconds that it passed in the meantime.
   *
   * @param {Replay} replay
   */
  async #fetchWindow(replay) {
    this.#fetching = true;
    this.activity.send({ playing: this.playing, fetching: true });
    const failure = await replay.fetchAround(this.second).catch(asApiError);
    this.#fetching = false;
    this.activity.send({ playing: this.playing, fetching: false });
    if (failure && replay === this.replay) {
      this.#setPlaying(false);
      this.failed.send(failure);
    } else {
      this.#seek(this.second);
    }
  }
}
