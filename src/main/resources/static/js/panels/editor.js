/** @import { Edit } from "../game/edits.js" */
/** @import { Source } from "../game/samples.js" */
/** @import { Player } from "../replay/player.js" */
import { ApiError, asApiError } from "../api.js";
import { byId, onClick } from "../dom.js";
import { SAMPLES } from "../game/samples.js";
import { asJson, asPlainestText, isJson } from "../game/writing.js";
import { Replay } from "../replay/replay.js";
import { languageChanged, words } from "../words/language.js";
import { clearNotice, showNotice } from "./notice.js";
import { SourceField } from "./source-field.js";

const TYPING_PAUSE_MILLIS = 300;

/** Keeps the text and the board in step. Every game reaches the player through here, and through the service. */
export class Editor {
  #player;
  #field = new SourceField();
  #format = byId("format", HTMLSelectElement);
  /** @type {Source | undefined} the text of the game on the board */
  #accepted;
  /** Counts changes of the text, so that a reply about older text is dropped. */
  #revision = 0;
  #typing = 0;
  /** @type {Promise<unknown>} */
  #edits = Promise.resolve();

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    const samples = byId("samples", HTMLSelectElement);
    this.#field.area.addEventListener("input", (event) => {
      this.#revision++;
      samples.value = "";
      clearTimeout(this.#typing);
      const pasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
      this.#typing = setTimeout(() => this.#read(0, pasted), pasted ? 0 : TYPING_PAUSE_MILLIS);
    });
    this.#format.addEventListener("change", () => this.#read(0, true));
    samples.addEventListener("change", () => this.open(SAMPLES[samples.value], 0));
    player.loaded.listen(() => {
      samples.value = Object.keys(SAMPLES).find((name) => SAMPLES[name].text === this.#field.text) ?? "";
    });
    onClick("restore", () => {
      if (this.#accepted) void this.open(this.#accepted, player.second);
      this.#field.area.focus();
    });
    languageChanged.listen(() => this.#field.hasFaults && this.#read(0, false));
  }

  /**
   * @param {Source} source
   * @param {number} second
   */
  open(source, second) {
    this.#write(source);
    return this.#read(second, true);
  }

  /**
   * Edits wait their turn, so that two quick clicks make two apples.
   *
   * @param {Edit} edit
   */
  edit(edit) {
    this.#edits = this.#edits.then(() => this.#apply(edit));
    return this.#edits;
  }

  /** @param {Edit} edit */
  async #apply(edit) {
    if (!this.#isAccepted()) await this.#read(0, true);
    const game = this.#player.replay?.game;
    if (this.#field.hasFaults) return showNotice(() => words().fixTextFirst);
    if (!game || !this.#isAccepted()) return;
    const revision = this.#revision;
    /** @type {Source} */
    const source = { text: (isJson(this.#field.text) ? asJson : asPlainestText)(edit(game)), format: "3190" };
    const outcome = await Replay.of(source.text, source.format).catch(asApiError);
    if (revision !== this.#revision) return;
    if (outcome instanceof ApiError)
      return showNotice(() => words().editRefused(outcome.faults[0]?.detail ?? outcome.message));
    this.#write(source);
    this.#accept(source, outcome, this.#player.second);
  }

  /**
   * @param {number} second
   * @param {boolean} reveal whether to scroll to a fault, which would disturb someone who is typing
   */
  async #read(second, reveal) {
    clearTimeout(this.#typing);
    const revision = ++this.#revision;
    const source = this.#source();
    const outcome = await Replay.of(source.text, source.format).catch(asApiError);
    if (revision !== this.#revision) return;
    if (outcome instanceof Replay) return this.#accept(source, outcome, second);
    this.#field.showFaults(outcome.faults);
    this.#markStale(true);
    if (reveal) this.#field.revealFault();
    if (outcome.faults.length === 0) {
      const retry = () => this.#read(second, reveal);
      showNotice(() => outcome.message, retry);
    }
  }

  /**
   * @param {Source} source
   * @param {Replay} replay
   * @param {number} second
   */
  #accept(source, replay, second) {
    this.#accepted = source;
    this.#field.showFaults([]);
    this.#markStale(false);
    clearNotice();
    this.#player.load(replay, second);
  }

  /** @param {boolean} stale */
  #markStale(stale) {
    byId("stale", HTMLElement).hidden = !(stale && this.#accepted);
    byId("stage", HTMLElement).classList.toggle("stale", stale);
  }

  #isAccepted() {
    const { text, format } = this.#source();
    return text === this.#accepted?.text && format === this.#accepted.format;
  }

  /** @returns {Source} */
  #source() {
    return { text: this.#field.text, format: this.#format.value === "10875" ? "10875" : "3190" };
  }

  /** @param {Source} source */
  #write({ text, format }) {
    this.#field.text = text;
    this.#format.value = format;
  }
}
