/** @import { Cell } from "../types.js" */
/** @import { Viewport } from "./viewport.js" */
import { svg } from "../dom.js";
import { WALL_WIDTH } from "./viewport.js";

/**
 * Draws the floor in cell units, with bands that lead from the head to its row and column numbers.
 * @param {Viewport} view
 * @param {Cell} head
 */
export function drawFloor({ top, left, span, hasTinyCells }, head) {
  const square = hasTinyCells ? 10 : 1;
  // The pattern belongs to the board, not to the viewport, so it slides when the view follows the head.
  const [x, y] = [left, top].map((first) => -((first - 1) % (2 * square)));
  let squares = "";
  for (let row = 0; y + row * square < span; row++) {
    for (let col = row % 2; x + col * square < span; col += 2) {
      squares += `M${x + col * square} ${y + row * square}h${square}v${square}h${-square}z`;
    }
  }
  return [
    svg("rect", { class: "floor", width: span, height: span }),
    svg("path", { class: "checker", d: squares }),
    svg("path", { class: "band", d: `M0 ${head.row - top}h${span}v1H0zM${head.col - left} 0h1v${span}h-1z` }),
  ];
}

/**
 * Draws a wall, in pixel units, on each side where the board ends. Where the board goes on, the edge is dashed.
 * @param {Viewport} view
 */
export function drawWalls({ x, y, side, top, left, span, boardSize }) {
  const [west, north, length] = [x - WALL_WIDTH / 2, y - WALL_WIDTH / 2, side + WALL_WIDTH];
  /** @type {(isWall: boolean, d: string) => SVGElement} */
  const edge = (isWall, d) => svg("path", { class: isWall ? "wall" : "open-edge", d });
  return [
    edge(top === 1, `M${west} ${north}h${length}`),
    edge(left === 1, `M${west} ${north}v${length}`),
    edge(top + span > boardSize, `M${west} ${north + length}h${length}`),
    edge(left + span > boardSize, `M${west + length} ${north}v${length}`),
  ];
}
