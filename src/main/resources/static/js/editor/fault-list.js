/** @import { Fault } from "../types.js" */
import { button, byId, html } from "../dom.js";
import { words } from "../words/language.js";

/** @typedef {Pick<Fault, "detail" | "line">} Mark */

/**
 * Lists the faults of a text, each with a button that leads to its line.
 *
 * @param {string} listId
 * @param {Mark[]} faults
 * @param {(line: number) => unknown} goToLine
 */
export function listFaults(listId, faults, goToLine) {
  const items = faults.map(({ line, detail }) => {
    const link = line ? [button(words().line(line), () => goToLine(line), { class: "link" }), " "] : [];
    return html("li", {}, ...link, html("span", {}, detail));
  });
  byId(listId, HTMLElement).replaceChildren(...items);
}
