/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Comparison, Diagnosis } from "../types.js" */
import { button, byId, html, reveal } from "../dom.js";
import { asContestText, fitsContestText } from "../game/writing.js";
import { Replay } from "../replay/replay.js";
import { words } from "../words/language.js";
import { findingsOf, likeliest } from "./finding-words.js";
import { store } from "../state/store.js";

/** @typedef {{ symptom?: string, isOutdated?: boolean }} Remarks The board shows these if the page ran the program. */

/** Lists what a diagnosis has found, and shows any of it on the board. */
export class Findings {
  #list;
  #player;
  #editor;
  /** @type {Diagnosis | undefined} */
  #diagnosis;
  /** @type {Remarks} */
  #remarks = {};
  /** @type {Comparison | undefined} This is the last comparison that this list put on the board. */
  #comparison;

  /**
   * @param {string} listId
   * @param {Player} player
   * @param {Editor} editor
   */
  constructor(listId, player, editor) {
    this.#list = byId(listId, HTMLElement);
    this.#player = player;
    this.#editor = editor;
    editor.verdict.listen((verdict) => verdict && this.#drawOnBoard());
  }

  /**
   * @param {Diagnosis} diagnosis a new diagnosis, or the same one in another language
   * @param {Remarks} [remarks]
   */
  list(diagnosis, remarks = {}) {
    this.#diagnosis = diagnosis;
    this.#remarks = remarks;
    const items = findingsOf(diagnosis).map(({ content, second, hasOwnInput }, index) => {
      if (hasOwnInput) return html("li", {}, ...content);
      const label = second === undefined ? words().showEnd : words().showSecond(second);
      const link = button(label, () => this.showOnBoard(index).then(() => reveal("stage-top")), { class: "link" });
      return html("li", {}, ...content, link);
    });
    if (diagnosis.tellingCase) items.push(html("li", { class: "telling-case" }, diagnosis.tellingCase.text));
    this.#list.replaceChildren(...items);
    this.#drawOnBoard();
  }

  clear() {
    this.#diagnosis = undefined;
    this.#list.replaceChildren();
    this.#drawOnBoard();
  }

  /**
   * Opens the counterexample, unless it is in the text already, and goes to the second that shows the finding.
   * @param {number} [chosen] the index of a finding, if not the likeliest
   */
  async showOnBoard(chosen) {
    const text = this.#diagnosis?.counterexample?.input;
    if (text && !this.#isInText()) await this.#editor.switchTo({ text, format: "3190" });
    const diagnosis = this.#diagnosis;
    if (!diagnosis?.counterexample || !this.#isInText()) return;
    store.update({ onBoard: { list: this.#list.id, index: chosen } });
    this.#drawOnBoard();
    this.#player.goTo(
      findingsOf(diagnosis)[chosen ?? likeliest(diagnosis)]?.second ?? diagnosis.counterexample.endTime,
    );
  }

  #drawOnBoard() {
    const { onBoard } = store.state;
    if (onBoard?.list !== this.#list.id || !this.#diagnosis?.counterexample || !this.#isInText()) {
      if (this.#comparison && this.#comparison === this.#player.comparison) this.#player.compare(undefined);
      return;
    }
    const index = onBoard.index ?? likeliest(this.#diagnosis);
    const { cause = "", steps = [], whyNoSnake = "" } = findingsOf(this.#diagnosis).at(index) ?? {};
    const { answer } = this.#diagnosis.counterexample;
    const { symptom = "", isOutdated } = this.#remarks;
    // If the program gave no answer, the cause already says so, and the symptom would repeat it.
    const inWords = answer === null ? cause || symptom : `${symptom} ${cause}`.trim();
    this.#comparison = { answer, cause: inWords, steps, whyNoSnake, isOutdated };
    this.#player.compare(this.#comparison);
  }

  #isInText() {
    const verdict = this.#editor.verdict.latest;
    if (!(verdict instanceof Replay) || !fitsContestText(verdict.game)) return false;
    return asContestText(verdict.game).trim() === this.#diagnosis?.counterexample?.input.trim();
  }
}
