/** @import { Editor } from "./editor.js" */
/** @import { SourceField } from "./source-field.js" */

/** Keystrokes of one kind that are closer together than this are undone as one. */
const UNDO_PAUSE_MILLIS = 1000;

/**
 * Hands what is typed or pasted to the editor, in the steps in which a person would undo it.
 *
 * @param {SourceField} field
 * @param {Editor} editor
 * @param {() => unknown} onNewGame called when a paste replaces all of the text
 */
export function connectTyping(field, editor, onNewGame) {
  let last = { source: editor.source, kind: "", time: -Infinity };
  let coming = { kind: "", replacesAll: false };
  let startsSyllable = false;

  field.area.addEventListener("compositionstart", () => (startsSyllable = true));
  field.area.addEventListener("beforeinput", (event) => {
    coming = { kind: kindOf(event), replacesAll: field.isAllSelected };
    // The browser's Undo menu sends a history event, even from another field once that has nothing left to undo.
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (document.activeElement === field.area) editor[event.inputType === "historyUndo" ? "undo" : "redo"]();
  });
  field.area.addEventListener("input", (event) => {
    if (field.text === editor.source.text) return;
    const { kind, replacesAll } = coming;
    const time = event.timeStamp;
    const inOneGo = kind === last.kind && kind !== "paste" && !replacesAll && time - last.time < UNDO_PAUSE_MILLIS;
    const inOneSyllable = event instanceof InputEvent && event.isComposing && !startsSyllable;
    const isNewGame = kind === "paste" && replacesAll;
    editor.type(field.text, { continues: last.source === editor.source && (inOneGo || inOneSyllable), isNewGame });
    last = { source: editor.source, kind, time };
    startsSyllable = false;
    if (isNewGame) onNewGame();
  });
}

/** @param {InputEvent} event */
function kindOf({ inputType, data, isComposing }) {
  if (inputType.startsWith("delete")) return "delete";
  // A phone's keyboard pastes by inserting all the text at once.
  return inputType.startsWith("insertFrom") || (!isComposing && (data?.length ?? 0) > 1) ? "paste" : "insert";
}
