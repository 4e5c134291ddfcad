/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Comparison, Diagnosis } from "../types.js" */
import { byId, html, linkButton, reveal } from "../dom.js";
import { asContestText, fitsContestText } from "../game/writing.js";
import { Replay } from "../replay/replay.js";
import { words } from "../words/language.js";
import { findingsOf, likeliest } from "./finding-words.js";

/** @typedef {{ symptom?: string, isOutdated?: boolean }} Remarks For the board, from one who ran the program. */

/** Lists what a diagnosis has found, and shows any of it on the board. */
export class Findings {
  #list;
  #player;
  #editor;
  /** @type {Diagnosis | undefined} */
  #diagnosis;
  /** @type {Remarks} */
  #remarks = {};
  /** @type {{ index: number, comparison: Comparison } | undefined} */
  #onBoard;

  /**
   * @param {string} listId
   * @param {Player} player
   * @param {Editor} editor
   */
  constructor(listId, player, editor) {
    this.#list = byId(listId, HTMLElement);
    this.#player = player;
    this.#editor = editor;
  }

  /**
   * @param {Diagnosis} diagnosis also the same one again, in another language
   * @param {Remarks} [remarks]
   */
  list(diagnosis, remarks = {}) {
    if (diagnosis.counterexample?.input !== this.#diagnosis?.counterexample?.input) this.clear();
    this.#diagnosis = diagnosis;
    this.#remarks = remarks;
    const items = findingsOf(diagnosis).map(({ content, second }, index) => {
      const label = second === undefined ? words().showEnd : words().showSecond(second);
      const button = linkButton(label, () => this.showOnBoard(index).then(() => reveal("stage-top")));
      return html("li", {}, ...content, button);
    });
    if (diagnosis.tellingCase) items.push(html("li", { class: "telling-case" }, diagnosis.tellingCase.text));
    this.#list.replaceChildren(...items);
    if (this.#onBoard && this.#onBoard.comparison === this.#player.comparison) this.#compare(this.#onBoard.index);
  }

  clear() {
    if (this.#onBoard && this.#onBoard.comparison === this.#player.comparison) this.#player.compare(undefined);
    this.#diagnosis = this.#onBoard = undefined;
    this.#list.replaceChildren();
  }

  /**
   * Opens the counterexample, unless it is in the text already, at the second that matters.
   *
   * @param {number} [chosen] the index of a finding, if not the likeliest
   */
  async showOnBoard(chosen) {
    const text = this.#diagnosis?.counterexample?.input;
    if (text && !this.#isInText()) await this.#editor.switchTo({ text, format: "3190" });
    const diagnosis = this.#diagnosis;
    if (!diagnosis?.counterexample || !this.#isInText()) return;
    const index = chosen ?? likeliest(diagnosis);
    this.#compare(index);
    this.#player.goTo(findingsOf(diagnosis)[index]?.second ?? diagnosis.counterexample.endTime);
  }

  /** After a reload: marks the counterexample again if it is still the game in the text, and moves nothing. */
  async resumeOnBoard() {
    await this.#editor.current();
    if (this.#diagnosis && this.#isInText()) this.#compare(likeliest(this.#diagnosis));
  }

  /** @param {number} index */
  #compare(index) {
    if (!this.#diagnosis?.counterexample) return;
    const { cause = "", steps = [], whyNoSnake = "" } = findingsOf(this.#diagnosis).at(index) ?? {};
    const { answer } = this.#diagnosis.counterexample;
    const { symptom = "", isOutdated } = this.#remarks;
    // Of a run without an answer, the cause already says that.
    const inWords = answer === null ? cause || symptom : `${symptom} ${cause}`.trim();
    this.#onBoard = {
      index,
      comparison: { answer, cause: inWords, steps, whyNoSnake, isOutdated },
    };
    this.#player.compare(this.#onBoard.comparison);
  }

  #isInText() {
    const verdict = this.#editor.verdict.latest;
    if (!(verdict instanceof Replay) || !fitsContestText(verdict.game)) return false;
    return asContestText(verdict.game).trim() === this.#diagnosis?.counterexample?.input.trim();
  }
}
