/** @import { ProgramField } from "./program-field.js" */
import { byId, onClick, reveal } from "../dom.js";
import { showNotice } from "../panels/notice.js";
import { words } from "../words/language.js";
import { MAX_PROGRAM_BYTES } from "./program-field.js";

/**
 * Opens a source file that is picked, or dropped anywhere on the page. Otherwise the browser would leave the page to
 * show a file that missed the field.
 * @param {ProgramField} field
 */
export function connectProgramFile(field) {
  const picker = byId("program-file", HTMLInputElement);
  const markTarget = (/** @type {boolean} */ on) => byId("program-frame", HTMLElement).classList.toggle("target", on);

  onClick("program-open", () => picker.click());
  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    // Clearing the value lets the same file be picked again after it has been fixed.
    picker.value = "";
  });
  // A file that is let go just as it enters an element has had no `dragover` there yet.
  for (const type of /** @type {const} */ (["dragenter", "dragover"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      markTarget(true);
    });
  }
  document.addEventListener("dragleave", () => markTarget(false));
  document.addEventListener("drop", (event) => {
    markTarget(false);
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });

  /** @param {File | undefined} file */
  function open(file) {
    if (!file) return;
    const refuse = (/** @type {"notASourceFile" | "notUtf8"} */ reason) =>
      showNotice({ message: () => words()[reason](file.name), until: [field.changed] });
    if (file.size > MAX_PROGRAM_BYTES) return refuse("notASourceFile");
    // Unlike file.text(), a FileReader heeds the byte-order mark of UTF-16.
    const reader = new FileReader();
    reader.addEventListener("error", () => refuse("notASourceFile"));
    reader.addEventListener("load", () => {
      const source = String(reader.result);
      if (source.includes("\0")) return refuse("notASourceFile");
      if (hasLostCharacters(source, file)) return refuse("notUtf8");
      field.open(source, file.name);
      reveal("program-frame");
      byId("program-check", HTMLElement).focus();
    });
    reader.readAsText(file);
  }
}

/**
 * Returns whether the reader has put U+FFFD in place of bytes that are not UTF-8. The text has then grown, which it has
 * not if the file itself holds that character.
 * @param {string} source
 * @param {File} file
 */
function hasLostCharacters(source, file) {
  return source.includes("\uFFFD") && new Blob([source]).size > file.size;
}
