import { byId, onClick, setText } from "../dom.js";
import { languageChanged, words } from "../words/language.js";

/** @type {{ message: () => string, action?: () => unknown, label: "retry" | "undo" } | undefined} */
let current;

/** The bar for trouble that belongs to no one field. */
export function connectNotice() {
  onClick("notice-dismiss", clearNotice);
  onClick("notice-action", () => {
    const action = current?.action;
    clearNotice();
    action?.();
  });
  languageChanged.listen(draw);
}

/**
 * @param {() => string} message asked again when the language changes
 * @param {() => unknown} [action] offered as a button
 * @param {"retry" | "undo"} label of that button
 */
export function showNotice(message, action, label = "retry") {
  current = { message, action, label };
  draw();
}

export function clearNotice() {
  current = undefined;
  draw();
}

function draw() {
  byId("notice", HTMLElement).hidden = !current;
  byId("notice-action", HTMLElement).hidden = !current?.action;
  setText("notice-action", words().labels[current?.label ?? "retry"]);
  setText("notice-text", current?.message() ?? "");
}
