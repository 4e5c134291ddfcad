/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Diagnosis } from "../types.js" */
/** @import { Remarks } from "./findings.js" */
import { copyToClipboard } from "../clipboard.js";
import { byId, onClick, reveal, setText, showIf } from "../dom.js";
import { words } from "../words/language.js";
import { Findings } from "./findings.js";
import { heading } from "./finding-words.js";

const MAX_ROWS = 8;

/**
 * Shows the smallest failing input of a search, above the findings. It fills the element `name-known`, whose parts have
 * ids that start with the same name.
 */
export class FailureView {
  #name;
  #input;

  /**
   * @param {string} name
   * @param {Player} player
   * @param {Editor} editor
   */
  constructor(name, player, editor) {
    this.#name = name;
    this.#input = byId(`${name}-counterexample`, HTMLTextAreaElement);
    this.findings = new Findings(`${name}-findings`, player, editor);
    onClick(`${name}-show`, () => this.findings.showOnBoard().then(() => reveal("stage-top")));
    onClick(`${name}-copy-failure`, () => this.#copy());
  }

  /**
   * @param {Diagnosis | undefined} diagnosis
   * @param {Remarks & { intro?: string, summary?: string }} [remarks] remarks whose intro and summary replace the usual
   *   ones
   */
  draw(diagnosis, remarks = {}) {
    showIf(`${this.#name}-known`, diagnosis?.counterexample);
    if (!diagnosis?.counterexample) return this.findings.clear();
    const { input, answer, endTime } = diagnosis.counterexample;
    if (input !== this.#input.value) {
      this.#input.value = input;
      this.#input.rows = Math.min(input.split("\n").length, MAX_ROWS);
      setText(`${this.#name}-copied`, "");
    }
    setText(`${this.#name}-smallest`, remarks.intro ?? words().smallestFailure(answer, endTime));
    setText(`${this.#name}-failure-length`, words().lines(input.trim().split("\n").length));
    setText(`${this.#name}-summary`, remarks.summary ?? heading(diagnosis));
    this.findings.list(diagnosis, remarks);
  }

  async #copy() {
    const copied = await copyToClipboard(this.#input.value);
    setText(`${this.#name}-copied`, copied ? words().copied : words().copyByHand);
    if (!copied) this.#input.select();
  }
}
