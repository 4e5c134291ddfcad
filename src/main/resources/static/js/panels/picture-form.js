/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { PictureLimits } from "../types.js" */
import { ApiError, asApiError, pictureLimits } from "../api.js";
import { byId, setText } from "../dom.js";
import { languageChanged, words } from "../words/language.js";

const SUGGESTED_FRAMES = 300;

/** Holds a GIF's seconds and speed, and checks them against the service's limits while they are typed. */
export class PictureForm {
  #player;
  #from = byId("gif-from", HTMLInputElement);
  #to = byId("gif-to", HTMLInputElement);
  #fps = byId("gif-fps", HTMLInputElement);
  /** @type {PictureLimits | undefined} Until the limits are known, only the service enforces them. */
  #limits;
  /** @type {Set<EventTarget | null>} The user has filled in these fields, so an edit of the game leaves them alone. */
  #chosen = new Set();

  /**
   * @param {Player} player
   * @param {Editor} editor
   */
  constructor(player, editor) {
    this.#player = player;
    byId("gif-form", HTMLElement).addEventListener("input", ({ target }) => {
      this.#chosen.add(target);
      this.#advise();
    });
    languageChanged.listen(() => this.#advise());
    editor.replaced.listen(() => this.#chosen.clear());
    player.loaded.listen(() => {
      this.#suggest();
      if (!this.#limits) void this.#fetchLimits();
    });
  }

  /** @returns {{ from: number, to: number, fps: number, problem: string | undefined }} */
  gif() {
    const from = this.#from.valueAsNumber;
    const to = Math.min(this.#to.valueAsNumber, this.#endTime);
    const fps = this.#fps.valueAsNumber;
    return { from, to, fps, problem: this.boardProblem() ?? this.#gifProblem(from, to, fps) };
  }

  boardProblem() {
    const max = this.#limits?.maxBoardSize ?? Infinity;
    return (this.#player.replay?.game.boardSize ?? 0) > max ? words().boardTooLargeToDraw(max) : undefined;
  }

  get #endTime() {
    return this.#player.replay?.endTime ?? 0;
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {number} fps
   */
  #gifProblem(from, to, fps) {
    if (![from, to].every(Number.isInteger) || from < 0 || from > to) return words().badSeconds(this.#endTime);
    if (!this.#limits) return undefined;
    const { maxFrames, maxFps } = this.#limits;
    if (to - from >= maxFrames) return words().tooManyFrames(maxFrames, from, from + maxFrames - 1);
    return Number.isInteger(fps) && fps >= 1 && fps <= maxFps ? undefined : words().badSpeed(maxFps);
  }

  async #fetchLimits() {
    const limits = await pictureLimits().catch(asApiError);
    if (limits instanceof ApiError) return;
    this.#limits = limits;
    this.#fps.max = String(limits.maxFps);
    if (limits.maxFrames < SUGGESTED_FRAMES) this.#suggest();
    this.#advise();
  }

  /** Suggests the last seconds of the game, because the ending is what people want to show. */
  #suggest() {
    const frames = Math.min(SUGGESTED_FRAMES, this.#limits?.maxFrames ?? Infinity);
    if (!this.#chosen.has(this.#from)) this.#from.valueAsNumber = Math.max(0, this.#endTime - frames + 1);
    if (!this.#chosen.has(this.#to)) this.#to.valueAsNumber = this.#endTime;
    this.#advise();
  }

  #advise() {
    const { from, to, problem } = this.gif();
    const count = this.#limits ? words().frames(to - from + 1, this.#limits.maxFrames) : "";
    setText("gif-advice", problem ?? count);
    byId("gif-advice", HTMLElement).classList.toggle("problem", Boolean(problem));
  }
}
