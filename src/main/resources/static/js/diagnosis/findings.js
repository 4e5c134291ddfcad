/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Comparison, Diagnosis } from "../types.js" */
import { byId, html, linkButton, reveal } from "../dom.js";
import { asContestText, fitsContestText } from "../game/writing.js";
import { Replay } from "../replay/replay.js";
import { words } from "../words/language.js";
import { findingsOf, likeliest } from "./finding-words.js";

/** Lists what a diagnosis has found, and shows any of it on the board. */
export class Findings {
  #list;
  #player;
  #editor;
  /** @type {Diagnosis | undefined} */
  #diagnosis;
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

  /** @param {Diagnosis} diagnosis also the same one again, in another language */
  list(diagnosis) {
    this.#diagnosis = diagnosis;
    const items = findingsOf(diagnosis).map(({ content, second }, index) => {
      const label = second === undefined ? words().showEnd : words().showSecond(second);
      const button = linkButton(label, () => this.showOnBoard(index).then(() => reveal("stage-top")));
      return html("li", {}, ...content, button);
    });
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
    const diagnosis = this.#diagnosis;
    if (!diagnosis?.counterexample) return;
    if (!this.#isInText()) await this.#editor.switchTo({ text: diagnosis.counterexample.input, format: "3190" });
    if (diagnosis !== this.#diagnosis || !this.#isInText()) return;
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
    this.#onBoard = { index, comparison: { answer: this.#diagnosis.counterexample.answer, cause, steps, whyNoSnake } };
    this.#player.compare(this.#onBoard.comparison);
  }

  #isInText() {
    const verdict = this.#editor.verdict.latest;
    if (!(verdict instanceof Replay) || !fitsContestText(verdict.game)) return false;
    return asContestText(verdict.game).trim() === this.#diagnosis?.counterexample?.input.trim();
  }
}
