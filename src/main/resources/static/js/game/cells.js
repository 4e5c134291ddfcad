/** @import { Cell } from "../types.js" */

/** @type {Cell} */
export const TOP_LEFT = { row: 1, col: 1 };

/**
 * @param {Cell} one
 * @param {Cell} other
 */
export function sameCell(one, other) {
  return one.row === other.row && one.col === other.col;
}

/**
 * Returns a cell as a link writes it. The result also serves as a key in a map.
 * @param {Cell} cell
 */
export function cellKey({ row, col }) {
  return `${row}.${col}`;
}
