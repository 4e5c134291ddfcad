/** @import { CodeEditor } from "./code-editor.js" */
import { byId } from "../dom.js";

/**
 * Connects the box through which a touch screen pastes into the editor. Ace's touch menu has to read the clipboard,
 * which a page may not do over plain HTTP or without permission. The system's own Paste works in any real field.
 * @param {CodeEditor} editor
 */
export function connectPasteBox({ ace }) {
  const box = byId("program-paste", HTMLTextAreaElement);

  // A phone's keyboard may still be composing a word that was typed here by mistake.
  box.addEventListener("input", (event) => (event instanceof InputEvent && event.isComposing) || handOver());
  box.addEventListener("compositionend", handOver);
  // Ace leaves a refusal of the clipboard unhandled, and that is the only sign that its Paste has failed.
  addEventListener("unhandledrejection", (event) => {
    if (event.reason?.name !== "NotAllowedError") return;
    event.preventDefault();
    box.focus();
  });

  function handOver() {
    if (box.value) ace.execCommand("paste", box.value);
    box.value = "";
    ace.focus();
  }
}
