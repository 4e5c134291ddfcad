/** @import { Mark } from "../editor/fault-list.js" */
import { listFaults } from "../editor/fault-list.js";
import { languageChanged, words } from "../words/language.js";

/** @type {typeof import("ace-builds")} Ace is a global, which index.html loads. */
const ace = Reflect.get(window, "ace");
// Ace would add <style> elements, which the page's content security policy forbids.
ace.config.set("useStrictCSP", true);
const whitespace = ace.require("ace/ext/whitespace");

const USUAL_TAB_SIZE = 4;

/** @type {Record<string, string>} */
const MODES = { python: "python", c: "c_cpp", cpp: "c_cpp", javascript: "javascript", java: "java" };

/** These commands would load parts of Ace that the page does not have, and some of them take the browser's keys. */
const UNWANTED_COMMANDS = [
  "showSettingsMenu",
  "openCommandPalette",
  "find",
  "replace",
  "gotoline",
  "goToNextError",
  "goToPreviousError",
];

/** Wraps the Ace editor of "Your program", and marks the line of an error. */
export class CodeEditor {
  ace = ace.edit("program", {
    // With this option Tab passes over the editor. Enter goes into it, where Tab indents, and Esc comes out.
    enableKeyboardAccessibility: true,
    newLineMode: "unix",
    useWorker: false,
    showFoldWidgets: false,
    showPrintMargin: false,
    highlightActiveLine: false,
    highlightGutterLine: false,
  });
  /** @type {{ line: number, marker: number } | undefined} */
  #marked;
  /** @type {string | undefined} Most lines of the text are indented with this character. */
  #usualIndentCharacter;

  constructor() {
    // Ace's own theme is removed, because it would not follow the page's dark mode.
    this.ace.unsetStyle("ace-tm");
    // Firefox would restore the hidden field of a reopened tab, and Ace would take its text for typing.
    this.ace.textInput.getElement().autocomplete = "off";
    this.ace.renderer.setScrollMargin(6, 6, 0, 0);
    for (const command of UNWANTED_COMMANDS) this.ace.commands.removeCommand(command);
    this.ace.commands.on("exec", () => this.#chooseTabsOrSpaces());
    this.#translate();
    languageChanged.listen(() => this.#translate());
  }

  /** @param {string | null} language */
  colourAs(language) {
    this.ace.session.setMode(`ace/mode/${MODES[language ?? ""] ?? "text"}`);
  }

  /** Makes Enter and Tab indent as the text does, because Python refuses a block that is indented in two ways. */
  followIndentation() {
    const { ch, length = USUAL_TAB_SIZE } = whitespace.detectIndentation(this.ace.session);
    this.#usualIndentCharacter = ch;
    this.ace.session.setTabSize(length);
  }

  /** @param {Mark | undefined} error */
  mark(error) {
    const { session } = this.ace;
    if (this.#marked) {
      session.removeMarker(this.#marked.marker);
      session.removeGutterDecoration(this.#marked.line - 1, "faulty");
    }
    const line = error?.line;
    this.#marked = line
      ? { line, marker: session.addMarker(new ace.Range(line - 1, 0, line - 1, 1), "faulty", "fullLine") }
      : undefined;
    if (line) session.addGutterDecoration(line - 1, "faulty");
    listFaults("program-faults", error ? [error] : [], (number) => {
      this.ace.gotoLine(number, 0, false);
      this.ace.focus();
    });
  }

  /** Scrolls to the marked line, and leaves the caret where it is. */
  revealMark() {
    if (this.#marked) this.ace.scrollToLine(this.#marked.line - 1, true, false);
  }

  /** A program may use tabs in one function and spaces in another, so the lines at the caret decide between them. */
  #chooseTabsOrSpaces() {
    const { session } = this.ace;
    const { row } = this.ace.getCursorPosition();
    const nearby = [row, row + 1, row - 1].map((it) => session.getLine(it)[0]).find((it) => it === " " || it === "\t");
    session.setUseSoftTabs((nearby ?? this.#usualIndentCharacter) !== "\t");
  }

  #translate() {
    const { programHint, yourProgram, enterEditor } = words().labels;
    this.ace.setOptions({ placeholder: programHint, textInputAriaLabel: yourProgram });
    this.ace.renderer.scroller.setAttribute("aria-label", enterEditor);
  }
}
