/** @import { Language } from "../runner/types.js" */
import { byId, html, setText } from "../dom.js";
import { SourceField } from "../editor/source-field.js";
import { showNotice } from "../panels/notice.js";
import { detectLanguage, LANGUAGES } from "../runner/languages.js";
import { Signal } from "../signal.js";
import { recall, remember } from "../storage.js";
import { languageChanged, words } from "../words/language.js";

/** @typedef {{ source: string, chosen: string }} Code With the language picked in the menu, if any. */

/** Judges take no more. */
export const LONGEST_PROGRAM_BYTES = 512 * 1024;

/** The solver's code and its language. They are kept in the browser, and are in no link and no request. */
export class ProgramField extends SourceField {
  /** @type {Signal<void>} */
  changed = new Signal();
  /** @type {ReturnType<typeof detectLanguage>} */
  #detected = null;
  #menu = byId("program-language", HTMLSelectElement);

  constructor() {
    super("program", "program-faults");
    this.#menu.append(...LANGUAGES.map((value) => html("option", { value }, words().languageNames[value])));
    this.#menu.addEventListener("change", () => this.#update());
    this.area.addEventListener("input", () => this.#update());
    this.area.addEventListener("paste", () => this.isAllSelected && (this.#menu.value = ""));
    this.area.addEventListener("beforeinput", (event) => this.#keepIndentation(event));
    languageChanged.listen(() => this.#detect());

    // A tab keeps its own code, and a new one starts with what was written last.
    const stored = recall("sessionStorage", "program") ?? recall("localStorage", "program");
    this.#show(stored ? JSON.parse(stored) : { source: "", chosen: "" });
    remember("sessionStorage", "program", stored);
    this.#detect();
  }

  /** @returns {Language | "java" | "other" | null} */
  get language() {
    return LANGUAGES.find((it) => it === this.#menu.value) ?? this.#detected;
  }

  get isTooLong() {
    return this.text.length > LONGEST_PROGRAM_BYTES;
  }

  /**
   * @param {string} source
   * @param {string} fileName
   */
  open(source, fileName) {
    const earlier = this.#code;
    this.#replace({ source, chosen: "" });
    if (earlier.source.trim() === "") return;
    showNotice({
      message: () => words().codeReplaced(fileName),
      undo: () => this.#replace(earlier),
      until: [this.changed],
    });
  }

  /** @returns {Code} */
  get #code() {
    return { source: this.text, chosen: this.#menu.value };
  }

  /** @param {Code} code */
  #replace(code) {
    this.#show(code);
    this.#update();
  }

  /** @param {Code} code */
  #show({ source, chosen }) {
    this.text = source;
    this.area.setSelectionRange(0, 0);
    this.area.scrollTo(0, 0);
    this.#menu.value = chosen;
  }

  #update() {
    const code = JSON.stringify(this.#code);
    remember("sessionStorage", "program", code);
    remember("localStorage", "program", code);
    this.#detect();
    this.changed.send();
  }

  #detect() {
    this.#detected = this.isTooLong ? null : detectLanguage(this.text);
    setText(
      "program-detected",
      this.#detected ? words().detected(words().languageNames[this.#detected]) : words().detect,
    );
  }

  /**
   * A new line starts as far in as the one before. Tab is left to move the focus.
   *
   * @param {InputEvent} event
   */
  #keepIndentation(event) {
    if (event.inputType !== "insertLineBreak") return;
    const before = this.text.slice(0, this.area.selectionStart);
    const indentation = /^[ \t]+/.exec(before.slice(before.lastIndexOf("\n") + 1))?.[0];
    // No other way to insert text leaves the field's own undo intact.
    if (indentation && document.execCommand("insertText", false, `\n${indentation}`)) event.preventDefault();
  }
}
