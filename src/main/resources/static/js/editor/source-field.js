/** @import { Mark } from "./fault-list.js" */
import { byId, html, reveal } from "../dom.js";
import { listFaults } from "./fault-list.js";

/** Shows the game's text with line numbers, and each fault both beside its line and in a list below. */
export class SourceField {
  area = byId("source", HTMLTextAreaElement);
  #frame = byId("source-frame", HTMLElement);
  #margins = byId("source-lines", HTMLElement);
  /** @type {Mark[]} */
  #faults = [];
  /** @type {string[]} */
  #lines = [""];

  constructor() {
    this.area.addEventListener("input", () => this.#textChanged());
    this.area.addEventListener("scroll", () => this.#drawMargins());
    new ResizeObserver(() => this.#drawMargins()).observe(this.area);
  }

  get text() {
    return this.area.value;
  }

  /** Sets the text, and leaves the caret after what changed, as typing would. */
  set text(text) {
    const old = this.text;
    if (text === old) return;
    let kept = 0;
    while (kept < text.length && text.at(-1 - kept) === old.at(-1 - kept)) kept++;
    this.area.value = text;
    this.area.setSelectionRange(text.length - kept, text.length - kept);
    this.#textChanged();
  }

  /** Returns whether the next input will replace all of the text. */
  get isAllSelected() {
    const { selectionStart, selectionEnd } = this.area;
    return (this.text.slice(0, selectionStart) + this.text.slice(selectionEnd)).trim() === "";
  }

  /** @param {Mark[]} faults */
  showFaults(faults) {
    this.#faults = faults;
    this.area.setAttribute("aria-invalid", String(faults.length > 0));
    listFaults("faults", faults, (line) => this.#select(line));
    this.#drawMargins();
  }

  /** Brings the first faulty line into sight, and leaves the caret where it is. */
  revealFault() {
    const line = this.#faults.find((fault) => fault.line)?.line;
    if (line) this.#scrollTo(line);
    reveal("faults");
  }

  #textChanged() {
    this.#lines = this.text.split("\n");
    this.#frame.style.setProperty("--digits", String(String(this.#lines.length).length));
    this.#drawMargins();
  }

  /** Draws the margins of only the lines in sight, because a game may have 200,000. */
  #drawMargins() {
    const { scrollTop, scrollLeft, clientHeight } = this.area;
    const height = this.#lineHeight();
    const first = Math.max(0, Math.floor(scrollTop / height) - 1);
    const rows = this.#lines.slice(first, first + Math.ceil(clientHeight / height) + 2).map((text, index) => {
      const line = first + index + 1;
      const fault = this.#faults.find((it) => it.line === line);
      const number = html("span", { class: "line-number" }, String(line));
      if (!fault) return html("div", {}, number);
      // An unseen copy of the line pushes the note to just after its end.
      const spacer = html("span", { class: "line-spacer" }, text.slice(0, 1000));
      spacer.style.marginLeft = `${-scrollLeft}px`;
      return html(
        "div",
        { class: "faulty" },
        number,
        spacer,
        html("span", { class: "line-note" }, fault.detail.split("\n")[0]),
      );
    });
    this.#margins.style.translate = `0 ${first * height - scrollTop}px`;
    this.#margins.replaceChildren(...rows);
  }

  /** @param {number} line */
  #select(line) {
    const start = this.#lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.area.focus();
    this.area.setSelectionRange(start, start + (this.#lines[line - 1]?.length ?? 0));
    this.#scrollTo(line);
  }

  /** @param {number} line */
  #scrollTo(line) {
    this.area.scrollTop = line * this.#lineHeight() - this.area.clientHeight / 2;
  }

  #lineHeight() {
    return parseFloat(getComputedStyle(this.area).lineHeight);
  }
}
