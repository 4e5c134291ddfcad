/** @import { Cell } from "../types.js" */
import { clamp } from "../numbers.js";

export const DIGIT_WIDTH = 7.5;
export const WALL_WIDTH = 6;
const RULER_HEIGHT = 20;
const FAR_MARGIN = 16;
const CLOSE_UP_CELL_SIZE = 26;
const MAX_CELL_SIZE = 130;
const TINY_CELL_SIZE = 9;

/**
 * Holds the square of cells in sight, and where it lies in pixels. Cells are drawn relative to its corner, because SVG
 * loses whole cells to rounding at row 1,000,000,000.
 */
export class Viewport {
  /**
   * @param {number} boardSize
   * @param {number} pixels the side of the square to draw in
   * @param {Cell} [centre] the cell to follow; without one, the whole board is in sight
   * @param {boolean} [showsOutside] whether to leave room for one cell beyond each wall
   */
  constructor(boardSize, pixels, centre, showsOutside) {
    const rulerWidth = Math.max(2, String(boardSize).length) * DIGIT_WIDTH + 6;
    this.boardSize = boardSize;
    const room = pixels - rulerWidth - WALL_WIDTH - FAR_MARGIN;
    const outside = showsOutside ? 2 * Math.max(CLOSE_UP_CELL_SIZE, room / (boardSize + 2)) : 0;
    this.side = clamp(room - outside, 1, boardSize * MAX_CELL_SIZE);
    this.x = rulerWidth + WALL_WIDTH + (room - this.side) / 2;
    this.y = Math.max(RULER_HEIGHT + WALL_WIDTH, (pixels - this.side) / 2);
    const reach = Math.floor(this.side / CLOSE_UP_CELL_SIZE / 2);
    this.span = centre ? Math.min(boardSize, 2 * reach + 1) : boardSize;
    this.cellSize = this.side / this.span;
    this.hasTinyCells = this.cellSize < TINY_CELL_SIZE;
    this.top = clamp((centre?.row ?? 1) - reach, 1, boardSize - this.span + 1);
    this.left = clamp((centre?.col ?? 1) - reach, 1, boardSize - this.span + 1);
  }

  /**
   * @param {Cell} cell
   * @param {number} margin how many cells outside still count
   */
  holds({ row, col }, margin = 0) {
    const [down, across] = [row - this.top, col - this.left];
    return Math.min(down, across) >= -margin && Math.max(down, across) < this.span + margin;
  }

  /**
   * Returns a cell's centre as SVG coordinates, in a space where a cell's side is 1.
   * @param {Cell} cell
   */
  point({ row, col }) {
    return `${col - this.left + 0.5} ${row - this.top + 0.5}`;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Cell | undefined} the cell under that pixel
   */
  cellAt(x, y) {
    const row = this.top + Math.floor((y - this.y) / this.cellSize);
    const col = this.left + Math.floor((x - this.x) / this.cellSize);
    return this.holds({ row, col }) ? { row, col } : undefined;
  }
}
