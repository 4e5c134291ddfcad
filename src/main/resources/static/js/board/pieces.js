// Draws the pieces on the board, in cell units. The shapes themselves are in index.html, and all face east.

/** @import { Replay } from "../replay/replay.js" */
/** @import { Cell, Frame, MistakenStep } from "../types.js" */
/** @import { Viewport } from "./viewport.js" */
import { svg } from "../dom.js";
import { cellKey } from "../game/cells.js";

const DEGREES = { EAST: 0, SOUTH: 90, WEST: 180, NORTH: 270 };
const MIN_CRASH_PIXELS = 26;
const MIN_HEAD_PIXELS = 14;
const MIN_APPLE_PIXELS = 9;

/**
 * @param {Viewport} view
 * @param {Replay} replay
 * @param {number} second
 */
export function drawApples(view, replay, second) {
  const scale = atLeast(MIN_APPLE_PIXELS, view);
  return replay.game.apples
    .filter((apple) => view.holds(apple))
    .map((apple) => piece(view, replay.isEaten(apple, second) ? "eaten" : "apple", apple, scale));
}

/**
 * @param {Viewport} view
 * @param {Frame} frame
 */
export function drawRoute(view, { step, route }) {
  return svg("path", { class: "route", d: line(view, [step.head, ...route]) });
}

/**
 * @param {Viewport} view
 * @param {Frame} frame
 */
export function drawBody(view, { step, body }) {
  const hasTail = body.length === step.length && body.length > 1;
  const trunk = hasTail ? body.slice(0, -1) : body;
  const scales = trunk.filter((cell) => view.holds(cell)).map((cell) => `M${view.point(cell)}h0`);
  const parts = [svg("path", { class: "trunk", d: line(view, trunk) })];
  if (hasTail) {
    const [beforeTail, tail] = body.slice(-2);
    const degrees = (Math.atan2(beforeTail.row - tail.row, beforeTail.col - tail.col) * 180) / Math.PI;
    if (view.holds(tail, 1)) parts.push(piece(view, "tail", tail, `rotate(${degrees})`));
  }
  return [...parts, svg("path", { class: "scales", d: scales.join("") })];
}

/**
 * Draws the head, with this second's turn or crash. These may stick out over the walls.
 * @param {Viewport} view
 * @param {Replay} replay
 * @param {Frame} frame
 */
export function drawHead(view, replay, { step: { head, heading, turn, collision } }) {
  const facing = `rotate(${DEGREES[heading]})`;
  const pose = `${facing} ${atLeast(MIN_HEAD_PIXELS, view)}`;
  if (collision) {
    const impact = `${facing} translate(0.56 0) ${atLeast(MIN_CRASH_PIXELS, view)}`;
    const struck = replay.cause === "BODY" ? [piece(view, "struck", collision)] : [];
    return [...struck, piece(view, "dazed-head", head, pose), piece(view, "crash", head, impact)];
  }
  const arrow = turn ? [piece(view, "turn", head, `${pose} scale(1 ${turn === "LEFT" ? -1 : 1})`)] : [];
  return [piece(view, "head", head, pose), ...arrow];
}

/**
 * Draws the solver's snake thin, striped and off the middle of its cells, so that both snakes can be seen.
 * @param {Viewport} view
 * @param {MistakenStep} step
 */
export function drawMistakenSnake(view, { heading, crashed, body }) {
  const d = line(view, body);
  const parts = ["halo", "trunk", "stripes"].map((part) => svg("path", { class: `mistaken-${part}`, d }));
  const pose = `rotate(${DEGREES[heading]}) ${atLeast(MIN_CRASH_PIXELS, view)}`;
  const head = piece(view, crashed ? "mistaken-end" : "mistaken-head", body[0], pose);
  const aside = (/** @type {SVGElement[]} */ pieces) => svg("g", { transform: "translate(0.3 0.3)" }, ...pieces);
  return view.holds(body[0], 1) ? [piece(view, "mistaken-cell", body[0]), aside([...parts, head])] : [aside(parts)];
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
 */
function atLeast(pixels, view) {
  return `scale(${Math.max(1, pixels / view.cellSize)})`;
}
