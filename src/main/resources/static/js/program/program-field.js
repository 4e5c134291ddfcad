/** @import { Language } from "../runner/types.js" */
/** @import { Code } from "../state/store.js" */
import { byId, html, onClick, setText, showIf } from "../dom.js";
import { detectLanguage, LANGUAGES } from "../runner/languages.js";
import { Signal } from "../signal.js";
import { store } from "../state/store.js";
import { languageChanged, words } from "../words/language.js";
import { CodeEditor } from "./code-editor.js";

/** Online judges refuse a source file that is larger than this. */
export const MAX_PROGRAM_BYTES = 512 * 1024;

/** Holds the solver's code and its language. They stay in the browser, and are in no link and no request. */
export class ProgramField {
  /** @type {Signal<void>} */
  changed = new Signal();
  editor = new CodeEditor();
  /** @type {ReturnType<typeof detectLanguage>} */
  #detected = null;
  #menu = byId("program-language", HTMLSelectElement);

  constructor() {
    const { ace } = this.editor;
    this.#menu.append(...LANGUAGES.map((value) => html("option", { value }, words().languageNames[value])));
    this.#draw();
    ace.session.getUndoManager().reset();

    /** @type {Partial<Code>} A paste over everything is a new program, so it resets the language and file name. */
    let forgotten = {};
    ace.on(
      "paste",
      () => (forgotten = ace.getSelectedText().trim() === this.text.trim() ? { chosen: "", fileName: undefined } : {}),
    );
    // Ace reports a replacement as a removal and an insertion, so the text is read only after both.
    ace.on("change", () =>
      queueMicrotask(() => {
        if (ace.getValue() !== this.text) edit({ source: ace.getValue(), ...forgotten });
        forgotten = {};
      }),
    );
    this.#menu.addEventListener("change", () => edit({ chosen: this.#menu.value }));
    onClick("program-put-back", () => {
      edit({ fileName: undefined, ...store.state.replacedProgram });
      this.focus();
    });
    store.watch("program", () => this.#draw());
    languageChanged.listen(() => this.#draw());
  }

  get text() {
    return store.state.program.source;
  }

  get fileName() {
    return store.state.program.fileName;
  }

  /** @returns {Language | "java" | "other" | null} */
  get language() {
    return LANGUAGES.find((it) => it === store.state.program.chosen) ?? this.#detected;
  }

  get isEmpty() {
    return this.text.trim() === "";
  }

  get isTooLong() {
    return this.text.length > MAX_PROGRAM_BYTES;
  }

  focus() {
    this.editor.ace.focus();
  }

  /**
   * Replaces the program, and offers to put the old one back.
   * @param {string} source
   * @param {string} [fileName] the file that it comes from, unless it was pasted
   */
  open(source, fileName) {
    const program = { source: source.replace(/\r\n?/g, "\n"), chosen: "", fileName };
    store.update({ program, replacedProgram: this.isEmpty ? undefined : store.state.program });
  }

  #draw() {
    if (this.editor.ace.getValue() !== this.text) this.editor.ace.setValue(this.text, -1);
    this.#menu.value = store.state.program.chosen;
    this.#detected = this.isTooLong ? null : detectLanguage(this.text);
    this.editor.colourAs(this.language);
    this.editor.followIndentation();
    byId("finder", HTMLElement).classList.toggle("has-program", this.text !== "");
    setText(
      "program-detected",
      this.#detected ? words().detected(words().languageNames[this.#detected]) : words().detect,
    );
    showIf("program-replaced", store.state.replacedProgram);
    setText("program-replaced-text", words().codeReplaced(this.fileName));
    this.changed.send();
  }
}

/** @param {Partial<Code>} change */
function edit(change) {
  store.update({ program: { ...store.state.program, ...change }, replacedProgram: undefined });
}
