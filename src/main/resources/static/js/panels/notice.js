import { byId, onClick, setText } from "../dom.js";
import { languageChanged } from "../words/language.js";

/** @type {{ message: () => string, retry?: () => unknown } | undefined} */
let current;

/** The bar for trouble that belongs to no one field. */
export function connectNotice() {
  onClick("notice-dismiss", clearNotice);
  onClick("notice-retry", () => {
    const retry = current?.retry;
    clearNotice();
    retry?.();
  });
  languageChanged.listen(draw);
}

/**
 * @param {() => string} message asked again when the language changes
 * @param {() => unknown} [retry]
 */
export function showNotice(message, retry) {
  current = { message, retry };
  draw();
}

export function clearNotice() {
  current = undefined;
  draw();
}

function draw() {
  byId("notice", HTMLElement).hidden = !current;
  byId("notice-retry", HTMLElement).hidden = !current?.retry;
  setText("notice-text", current?.message() ?? "");
}
