// This module runs inside QuickJS, and draws the table of `console.table`.
import { inspect } from "./format.js";

/**
 * @param {object} rows an array, an object, a map or a set
 * @param {string[]} [columns] the members to show, if not all
 */
export function table(rows, columns) {
  if (rows instanceof Map) return draw(["(iteration index)", "Key", "Values"], numbered([...rows]));
  if (rows instanceof Set) return draw(["(iteration index)", "Values"], numbered([...rows].map((item) => [item])));

  const items = Object.values(rows);
  const members = columns ?? [...new Set(items.filter(hasMembers).flatMap(Object.keys))];
  const hasPlainValues = !columns && !items.every(hasMembers);
  const lines = Object.entries(rows).map(([index, item]) => [
    index,
    ...members.map((member) => (hasMembers(item) && member in item ? inspect(item[member]) : "")),
    ...(hasPlainValues ? [hasMembers(item) ? "" : inspect(item)] : []),
  ]);
  return draw(["(index)", ...members, ...(hasPlainValues ? ["Values"] : [])], lines);
}

/** @param {unknown} item */
function hasMembers(item) {
  return Object(item) === item;
}

/** @param {unknown[][]} lines */
function numbered(lines) {
  return lines.map((values, index) => [String(index), ...values.map((value) => inspect(value))]);
}

/**
 * @param {string[]} heading
 * @param {string[][]} lines
 */
function draw(heading, lines) {
  const widths = heading.map((title, column) =>
    lines.reduce((widest, cells) => Math.max(widest, cells[column].length), title.length),
  );
  /** @type {(cells: string[]) => string} */
  const line = (cells) => `│ ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" │ ")} │`;
  /** @type {(left: string, joint: string, right: string) => string} */
  const rule = (left, joint, right) => left + widths.map((width) => "─".repeat(width + 2)).join(joint) + right;
  return [rule("┌", "┬", "┐"), line(heading), rule("├", "┼", "┤"), ...lines.map(line), rule("└", "┴", "┘")].join("\n");
}
