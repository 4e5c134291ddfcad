// Draws the pieces on the board, in cell units. The shapes themselves are in index.html, and all face east.

/** @import { Replay } from "../replay/replay.js" */
/** @import { Cell, Frame, MistakenStep } from "../types.js" */
/** @import { Viewport } from "./viewport.js" */
import { svg } from "../dom.js";
import { cellKey } from "../game/cells.js";

/**
 * @typedef {object} Lane A lane is the part of each cell in which a snake is drawn.
 * @property {number} shift how far it lies below and to the right of the cell's middle
 * @property {number} girth the snake's thickness, as a share of what it has alone
 */

/** @type {Lane} */
export const WHOLE_CELL = { shift: 0, girth: 1 };
/** @type {Lane} Two snakes keep to opposite corners of a cell, so that neither can cover the other's head. */
export const UPPER_LEFT = { shift: -0.18, girth: 0.6 };
/** @type {Lane} */
const LOWER_RIGHT = { shift: 0.27, girth: 1 };

const DEGREES = { EAST: 0, SOUTH: 90, WEST: 180, NORTH: 270 };
const MIN_CRASH_PIXELS = 26;
const MIN_HEAD_PIXELS = 14;
const MIN_APPLE_PIXELS = 9;

/**
 * @param {Viewport} view
 * @param {Replay} replay
 * @param {number} second
 * @param {Lane} lane
 */
export function drawApples(view, replay, second, lane) {
  const scale = atLeast(MIN_APPLE_PIXELS, view, lane.girth);
  const apples = replay.game.apples
    .filter((apple) => view.holds(apple))
    .map((apple) => piece(view, replay.isEaten(apple, second) ? "eaten" : "apple", apple, scale));
  return inLane(lane, apples);
}

/**
 * Marks the cells that matter in this second. The marks lie on the floor, so that they hide no part of a snake.
 * @param {Viewport} view
 * @param {Cell | undefined} struck the cell that the head ran into
 * @param {Cell | undefined} parting the cell in which the solver's snake first differs from the right one
 */
export function drawMarks(view, struck, parting) {
  return Object.entries({ parting, struck }).flatMap(([shape, cell]) =>
    cell && view.holds(cell, 1) ? [piece(view, shape, cell)] : [],
  );
}

/**
 * Draws the snake behind its head.
 * @param {Viewport} view
 * @param {Frame} frame
 * @param {Lane} lane
 */
export function drawBody(view, { step, body }, lane) {
  const hasTail = body.length === step.length && body.length > 1;
  const trunk = hasTail ? body.slice(0, -1) : body;
  const scales = trunk.filter((cell) => view.holds(cell)).map((cell) => `M${view.point(cell)}h0`);
  const parts = [svg("path", { class: "trunk", d: line(view, trunk) })];
  if (hasTail) {
    const [beforeTail, tail] = body.slice(-2);
    const degrees = (Math.atan2(beforeTail.row - tail.row, beforeTail.col - tail.col) * 180) / Math.PI;
    if (view.holds(tail, 1)) parts.push(piece(view, "tail", tail, `rotate(${degrees}) scale(1 ${lane.girth})`));
  }
  return inLane(lane, [...parts, svg("path", { class: "scales", d: scales.join("") })]);
}

/**
 * @param {Viewport} view
 * @param {Frame} frame
 * @param {Lane} lane
 */
export function drawRoute(view, { step, route }, lane) {
  return inLane(lane, [svg("path", { class: "route", d: line(view, [step.head, ...route]) })]);
}

/**
 * Draws the head, with this second's turn or crash. These may stick out over the walls.
 * @param {Viewport} view
 * @param {Frame} frame
 * @param {Lane} lane
 */
export function drawHead(view, { step: { head, heading, turn, collision } }, lane) {
  const facing = `rotate(${DEGREES[heading]})`;
  const pose = `${facing} ${atLeast(MIN_HEAD_PIXELS, view, lane.girth)}`;
  if (collision) {
    // The crash lies on the edge of the cell, however near to that edge the lane is.
    const toEdge = 0.56 - lane.shift * (collision.row - head.row + collision.col - head.col);
    const impact = `${facing} translate(${toEdge} 0) ${atLeast(MIN_CRASH_PIXELS, view, lane.girth)}`;
    return inLane(lane, [piece(view, "dazed-head", head, pose), piece(view, "crash", head, impact)]);
  }
  const arrow = turn ? [piece(view, "turn", head, `${pose} scale(1 ${turn === "LEFT" ? -1 : 1})`)] : [];
  return inLane(lane, [piece(view, "head", head, pose), ...arrow]);
}

/**
 * Draws the solver's snake, thin and striped.
 * @param {Viewport} view
 * @param {MistakenStep} step
 */
export function drawMistakenSnake(view, { heading, crashed, body }) {
  const d = line(view, body);
  const parts = ["halo", "trunk", "stripes"].map((part) => svg("path", { class: `mistaken-${part}`, d }));
  const pose = `rotate(${DEGREES[heading]}) ${atLeast(MIN_CRASH_PIXELS, view)}`;
  const head = piece(view, crashed ? "mistaken-end" : "mistaken-head", body[0], pose);
  return inLane(LOWER_RIGHT, view.holds(body[0], 1) ? [...parts, head] : parts);
}

/**
 * @param {Lane} lane
 * @param {SVGElement[]} pieces
 */
function inLane({ shift, girth }, pieces) {
  const group = svg("g", { transform: `translate(${shift} ${shift})` }, ...pieces);
  group.style.setProperty("--girth", String(girth));
  return group;
}

/**
 * @param {Viewport} view
 * @param {string} shape
 * @param {Cell} cell
 * @param {string} transform
 */
function piece(view, shape, cell, transform = "") {
  return svg("use", {
    href: `#shape-${shape}`,
    transform: `translate(${view.point(cell)}) ${transform}`,
    "data-piece": shape,
    "data-cell": cellKey(cell),
  });
}

/**
 * Returns an SVG path through the cells, with gaps where they are out of sight.
 * @param {Viewport} view
 * @param {Cell[]} cells
 */
function line(view, cells) {
  let path = "";
  let joined = false;
  for (const cell of cells) {
    const near = view.holds(cell, 1);
    if (near) path += (joined ? "L" : "M") + view.point(cell);
    joined = near;
  }
  return path;
}

/**
 * @param {number} pixels
 * @param {Viewport} view
 * @param {number} [scale] the scale at which the piece is drawn if the cells are large enough
 */
function atLeast(pixels, view, scale = 1) {
  return `scale(${Math.max(scale, pixels / view.cellSize)})`;
}
