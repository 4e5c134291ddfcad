/** @import { Player } from "../replay/player.js" */
/** @import { Cell } from "../types.js" */
import { byId, svg } from "../dom.js";
import { drawFloor, drawWalls } from "./ground.js";
import {
  drawApples,
  drawBody,
  drawHead,
  drawMarks,
  drawMistakenSnake,
  drawRoute,
  UPPER_LEFT,
  WHOLE_CELL,
} from "./pieces.js";
import { drawRulers } from "./rulers.js";
import { Viewport } from "./viewport.js";
import { sameCell } from "../game/cells.js";

const MAX_WHOLE_BOARD_SIZE = 100;
const MAX_PLAIN_BOARD_SIZE = 20;
/** More apples than this in sight make playback stutter, so such a game opens zoomed in. */
const MANY_APPLES = 500;

/**
 * @param {Player} player
 * @param {(cell: Cell) => unknown} onCellClicked
 */
export function connectBoard(player, onCellClicked) {
  const board = byId("board", SVGSVGElement);
  const follow = byId("follow", HTMLInputElement);
  /** @type {Viewport | undefined} */
  let view;
  /** @type {Cell | undefined} */
  let lastClicked;
  let pixels = board.getBoundingClientRect().width;

  player.loaded.listen(({ game: { boardSize } }) => {
    follow.disabled = boardSize > MAX_WHOLE_BOARD_SIZE || boardSize <= MAX_PLAIN_BOARD_SIZE;
    byId("follow-choice", HTMLElement).hidden = follow.disabled;
    if (follow.disabled) player.follow = undefined;
  });

  player.shown.listen(({ replay, frame, mistaken }) => {
    const { boardSize, apples } = replay.game;
    const { head, time } = frame.step;
    const isCrowded = boardSize > MAX_PLAIN_BOARD_SIZE && apples.length > MANY_APPLES;
    follow.checked = player.follow ?? (isCrowded || boardSize > MAX_WHOLE_BOARD_SIZE);
    const isOffBoard = (/** @type {Cell} */ { row, col }) => Math.min(row, col) < 1 || Math.max(row, col) > boardSize;
    const strays = player.comparison?.steps.some(({ body }) => body.some(isOffBoard));
    view = new Viewport(boardSize, pixels, follow.checked ? head : undefined, strays);
    const inCells = {
      x: view.x,
      y: view.y,
      width: view.side,
      height: view.side,
      viewBox: `0 0 ${view.span} ${view.span}`,
    };
    const lane = mistaken ? UPPER_LEFT : WHOLE_CELL;
    const struck = replay.cause === "BODY" ? frame.step.collision : undefined;
    const parting = mistaken && player.comparison?.steps[0].body[0];
    const pieces = [drawRoute(view, frame, lane), drawApples(view, replay, time, lane), drawBody(view, frame, lane)];
    board.classList.toggle("tiny", view.hasTinyCells);
    board.replaceChildren(
      svg("svg", { ...inCells, id: "field" }, ...drawFloor(view, head)),
      svg("svg", { ...inCells, class: "unclipped" }, ...drawMarks(view, struck, parting)),
      ...drawWalls(view),
      ...drawRulers(view, head),
      svg("svg", inCells, ...pieces),
      svg("svg", { ...inCells, class: "unclipped" }, drawHead(view, frame, lane)),
      svg("svg", { ...inCells, class: "unclipped" }, mistaken ? drawMistakenSnake(view, mistaken) : ""),
    );
  });

  follow.addEventListener("change", () => {
    player.follow = follow.checked;
    player.shown.repeat();
  });

  new ResizeObserver(([{ contentRect }]) => {
    pixels = contentRect.width;
    player.shown.repeat();
  }).observe(byId("board-frame", HTMLElement));

  // The listener is on the frame, because playback replaces the board's children between press and release.
  byId("board-frame", HTMLElement).addEventListener("click", ({ clientX, clientY, detail }) => {
    const { left, top } = board.getBoundingClientRect();
    const cell = view?.cellAt(clientX - left, clientY - top);
    const { frame, mistaken } = player.shown.latest ?? {};
    if (!cell || [frame, mistaken].some((snake) => snake?.body.some((part) => sameCell(part, cell)))) return;
    // Quick taps on different cells all count, but a second one on the same cell would take the apple away again.
    if (detail <= 1 || !lastClicked || !sameCell(cell, lastClicked)) onCellClicked(cell);
    lastClicked = cell;
  });
}
