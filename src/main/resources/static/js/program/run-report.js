// Draws the parts of a result that a check and a single run share.

/** @import { Execution, Report } from "../runner/types.js" */
import { byId, html } from "../dom.js";
import { words } from "../words/language.js";

/**
 * Shows what a program printed, as text.
 *
 * @param {string} id
 * @param {Execution | undefined} run
 */
export function drawStreams(id, run) {
  const streams = run ? [stream(words().standardOutput, run.output), stream(words().standardError, run.errors)] : [];
  const box = byId(id, HTMLElement);
  // Unchanged text is not drawn again, since that would reset the scroll position of someone who is reading it.
  if (box.textContent !== streams.map((it) => it.textContent).join("")) box.replaceChildren(...streams);
}

/**
 * @param {string} name
 * @param {string} text
 */
function stream(name, text) {
  const content = text
    ? html("pre", { tabindex: 0, role: "group", "aria-label": name }, text)
    : html("p", { class: "hint" }, words().nothingPrinted);
  return html("div", {}, html("h3", {}, name), content);
}

/**
 * Returns what happened, in the judge's words.
 * @param {Report} report
 */
export function verdictOf({ headline, symptoms }) {
  return [...headline, ...symptoms.flatMap(({ sentences }) => sentences)].join(" ");
}
