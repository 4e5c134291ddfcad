/**
 * The shapes of the API's replies, and of what the page draws from them.
 *
 * @typedef {{ row: number, col: number }} Cell
 * @typedef {"LEFT" | "RIGHT"} Direction
 * @typedef {"NORTH" | "EAST" | "SOUTH" | "WEST"} Heading
 * @typedef {{ time: number, direction: Direction }} Turn
 * @typedef {"3190" | "10875"} InputFormat
 *
 * @typedef {object} Game
 * @property {number} boardSize
 * @property {Cell[]} apples
 * @property {Turn[]} turns
 * @property {Cell} start
 * @property {"APPLES" | "ALWAYS"} growth
 *
 * @typedef {object} Step
 * @property {number} time
 * @property {"START" | "MOVE" | "EAT" | "CRASH"} event
 * @property {Cell} head
 * @property {Heading} heading
 * @property {number} length
 * @property {Direction} [turn]
 * @property {Cell} [collision]
 *
 * @typedef {object} Simulation
 * @property {number} endTime
 * @property {"WALL" | "BODY"} cause
 * @property {Cell} collision
 * @property {number} length
 * @property {Game} game
 * @property {number[]} meals
 * @property {Cell[]} eatenApples one for each meal
 * @property {Step[]} trace
 *
 * @typedef {object} Frame The board at one second.
 * @property {Step} step
 * @property {Cell[]} body from the head back; only the newest cells of a very long snake
 * @property {Cell[]} route the next cells that the head will enter
 *
 * @typedef {{ detail: string, line?: number }} Fault
 * @typedef {{ id: string, title: string, advice: string }} Mistake
 * @typedef {{ mistakes: Mistake[], firstWrongSecond?: number }} Explanation
 * @typedef {{ allPassed: boolean, explanations: Explanation[] }} Diagnosis
 */

export {};
