/** @import { ApiError } from "../api.js" */
/** @import { Signal } from "../signal.js" */
import { serviceAnswered } from "../api.js";
import { byId, onClick, setText, showIf } from "../dom.js";
import { languageChanged } from "../words/language.js";

/**
 * @typedef {object} Notice
 * @property {() => string} message returns the message, and is called again when the language changes
 * @property {Pick<Signal<unknown>, "once">[]} until the signals that close the notice
 * @property {() => unknown} [retry] an action that is offered as a button
 */

/** @type {Notice | undefined} */
let current;
/** @type {EventTarget | null} */
let focusedBefore = null;

/** Connects the bar that shows problems which belong to no single field. */
export function connectNotice() {
  const bar = byId("notice", HTMLElement);
  bar.addEventListener("focusin", ({ relatedTarget }) => {
    if (!(relatedTarget instanceof Node && bar.contains(relatedTarget))) focusedBefore = relatedTarget;
  });
  onClick("notice-dismiss", close);
  onClick("notice-action", () => {
    const action = current?.retry;
    close();
    action?.();
  });
  languageChanged.listen(draw);
}

/** @param {Notice} notice */
export function showNotice(notice) {
  current = notice;
  for (const signal of notice.until) signal.once(() => current === notice && close());
  draw();
}

/**
 * Shows a failed call in a panel's own line. If the service was to blame, the line goes as soon as it answers again.
 *
 * @param {string} id
 * @param {ApiError} error
 */
export function showFailure(id, { message, isRefusal }) {
  setText(id, message);
  if (!isRefusal) serviceAnswered.once(() => byId(id, HTMLElement).textContent === message && setText(id, ""));
}

function close() {
  if (byId("notice", HTMLElement).contains(document.activeElement)) {
    (focusedBefore instanceof HTMLElement ? focusedBefore : byId("timeline", HTMLElement)).focus({
      preventScroll: true,
    });
  }
  current = undefined;
  draw();
}

function draw() {
  showIf("notice", current);
  showIf("notice-action", current?.retry);
  setText("notice-text", current?.message() ?? "");
}
