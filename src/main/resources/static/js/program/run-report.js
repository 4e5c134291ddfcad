// What a check and a single run both say about a program.

/** @import { Mark } from "../editor/source-field.js" */
/** @import { BrowserLimit, Compilation, Failure, Run } from "../runner/types.js" */
import { byId, html } from "../dom.js";
import { LIMITS } from "../runner/limits.js";
import { words } from "../words/language.js";

/**
 * Shows what a program printed, as text.
 *
 * @param {string} id
 * @param {Run | undefined} run
 */
export function drawStreams(id, run) {
  const streams = run ? [stream(words().standardOutput, run.output), stream(words().standardError, run.errors)] : [];
  const box = byId(id, HTMLElement);
  // The same again would lose the place of someone who reads it while mending the code.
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
 * How a run failed, unless by a wrong number alone, which speaks for itself.
 *
 * @param {Failure} failure
 */
export function symptomOf({ symptoms, exitCode, error }) {
  const facts = { ...LIMITS, exitCode: error ? undefined : exitCode };
  return symptoms
    .flatMap((symptom) => (symptom === "WRONG_ANSWER" ? [] : [words().symptoms[symptom](facts)]))
    .join(" ");
}

/** @param {BrowserLimit} limit */
export function ourLimit({ code, name = "" }) {
  return `${words().browserLimits[code](name)} ${words().limitIsOurs}`;
}

/**
 * @param {Compilation} compilation
 * @param {Run | undefined} run
 * @returns {Mark | undefined} the language's own message or, failing that, where the browser's limit was met
 */
export function markOf({ compileError, limit }, run) {
  const error = compileError ?? run?.fault ?? run?.error;
  if (error && !run?.limit) return { detail: error.message, line: error.line };
  return limit?.line ? { detail: words().browserLimits[limit.code](limit.name ?? ""), line: limit.line } : undefined;
}
