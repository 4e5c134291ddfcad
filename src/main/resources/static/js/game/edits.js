// Edits only propose a game. The service accepts or refuses it.

/** @import { Cell, Game, Turn } from "../types.js" */
import { sameCell } from "./cells.js";

/** @typedef {(game: Game) => Game} Edit */

/** @type {(boardSize: number) => Edit} */
export const resize = (boardSize) => (game) => ({ ...game, boardSize });

/** @type {(cell: Cell) => Edit} */
export const addApple = (cell) => (game) => ({ ...game, apples: [...game.apples, cell] });

/** @type {(cell: Cell) => Edit} */
export const removeApple = (cell) => (game) => ({ ...game, apples: game.apples.filter((it) => !sameCell(it, cell)) });

/** @type {(cell: Cell) => Edit} */
export const toggleApple = (cell) => (game) =>
  (game.apples.some((it) => sameCell(it, cell)) ? removeApple : addApple)(cell)(game);

/** @type {(time: number) => Edit} */
export const removeTurn = (time) => (game) => ({ ...game, turns: game.turns.filter((it) => it.time !== time) });

/**
 * Adds a turn, and replaces any turn that is already set for that second.
 * @type {(turn: Turn) => Edit}
 */
export const setTurn = (turn) => (game) => ({
  ...game,
  turns: [...removeTurn(turn.time)(game).turns, turn].sort((one, other) => one.time - other.time),
});
