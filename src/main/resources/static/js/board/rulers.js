/** @import { Cell } from "../types.js" */
/** @import { Viewport } from "./viewport.js" */
import { svg } from "../dom.js";
import { DIGIT_WIDTH, WALL_WIDTH } from "./viewport.js";

const LINE_HEIGHT = 15;
const STRIDES = [1, 2, 5, 10, 20];

/**
 * Draws the row and column numbers: the head's own, and as many others as have room. Positions are in pixels.
 * @param {Viewport} view
 * @param {Cell} head
 */
export function drawRulers({ x, y, side, top, left, span, cellSize }, head) {
  const width = String(left + span - 1).length * DIGIT_WIDTH + 6;
  const rows = numbers(top, span, head.row, LINE_HEIGHT / cellSize).map((row) =>
    label("row", row, head.row, x - WALL_WIDTH - 5, y + (row - top + 0.5) * cellSize),
  );
  const cols = numbers(left, span, head.col, width / cellSize).flatMap((col) => {
    const centre = x + (col - left + 0.5) * cellSize;
    const rightmost = x + side + 2 * WALL_WIDTH - width / 2;
    const number = label("col", col, head.col, Math.min(centre, rightmost), y - WALL_WIDTH - 12);
    // A number wider than its column needs a tick to show which one it means.
    return width > cellSize ? [number, svg("path", { class: "tick", d: `M${centre} ${y - WALL_WIDTH}v-4` })] : [number];
  });
  return [...rows, ...cols];
}

/**
 * @param {number} first
 * @param {number} count
 * @param {number} current
 * @param {number} room how many cells one label takes up
 */
function numbers(first, count, current, room) {
  const stride = STRIDES.find((it) => it >= room) ?? count;
  const clearance = stride === 1 ? 1 : room * 1.4;
  return Array.from({ length: count }, (_, index) => first + index).filter(
    (it) => it === current || (it % stride === 0 && Math.abs(it - current) >= clearance),
  );
}

/**
 * @param {"row" | "col"} axis
 * @param {number} number
 * @param {number} current
 * @param {number} x
 * @param {number} y
 */
function label(axis, number, current, x, y) {
  return svg("text", { class: `ruler ${axis}${number === current ? " current" : ""}`, x, y }, String(number));
}
