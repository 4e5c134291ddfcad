// What a check and a single run both say about a program.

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
  // The same again would lose the place of someone who reads it while fixing the code.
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
 * What happened, as the judge words it.
 *
 * @param {Report} report
 */
export function verdictOf({ headline, symptoms }) {
  return [...headline, ...symptoms.flatMap(({ sentences }) => sentences)].join(" ");
}
