/** @import { ProgramField } from "./program-field.js" */
import { byId } from "../dom.js";

/**
 * Connects the box into which a program is pasted on a touch screen. Ace's touch menu has to read the clipboard, which
 * a page may not do over plain HTTP or without permission. The system's own Paste works in any real field.
 * @param {ProgramField} field
 */
export function connectPasteBox(field) {
  const box = byId("program-paste", HTMLTextAreaElement);

  box.addEventListener("input", () => {
    const text = box.value;
    box.value = "";
    // A single character was typed by mistake, and must not replace the program.
    if (text.length <= 1) return;
    field.open(text);
    byId("program-check", HTMLElement).focus();
  });
  // Only Ace's Paste leaves a refusal of the browser unhandled, and that is the one sign that it has failed.
  addEventListener("unhandledrejection", (event) => {
    if (event.reason?.name !== "NotAllowedError") return;
    event.preventDefault();
    box.focus();
  });
}
