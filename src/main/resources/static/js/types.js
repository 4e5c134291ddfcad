/**
 * These types describe the API's replies, and what the page draws from them.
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
 * @property {Cell[]} eatenApples the apple of each meal
 * @property {Step[]} trace
 *
 * @typedef {object} Frame A frame is the board at one second.
 * @property {Step} step
 * @property {Cell[]} body the cells from the head back; only the newest of a very long snake
 * @property {Cell[]} route the next cells that the head will enter
 *
 * @typedef {{ text: string, format: InputFormat }} Source A source is a game as it stands in the editor.
 * @typedef {{ second: number, follow?: boolean }} View A view is the second asked for, and how it is shown.
 * @typedef {{ source?: Source, view: View }} Shown The board shows this game, the last one that was valid.
 * @typedef {{ code: string, detail: string, hint?: string, pointer?: string, line?: number }} Fault
 * @typedef {{ maxBoardSize: number, maxFrames: number, maxFps: number }} PictureLimits
 *
 * @typedef {{ input: string, answer: number | null }} Attempt The answer is null if the program printed no number.
 * @typedef {{ id: string, title: string, advice: string }} Mistake
 * @typedef {{ time: number, heading: Heading, crashed: boolean, body: Cell[] }} MistakenStep
 * @typedef {{ heading: string, mistakes: Mistake[], firstWrongSecond?: number, steps?: MistakenStep[] }} Explanation
 * @typedef {{ text: string, firstSecond?: number, input?: string }} Condition
 *
 * @typedef {object} Diagnosis
 * @property {number} passed
 * @property {number} failed
 * @property {boolean} conclusive
 * @property {Attempt & { endTime: number }} [counterexample]
 * @property {Explanation[]} explanations
 * @property {Condition[]} [conditions]
 * @property {{ explanation: Explanation, otherBug: string, conditions?: Condition[] }} [likelyMistake]
 * @property {{ text: string }} [tellingCase]
 * @property {{ games: number }} [stillOpen]
 * @property {string[]} next
 *
 * @typedef {object} Comparison A comparison says what a solver's program does with the game on the board.
 * @property {number | null} answer
 * @property {string} cause the mistake or condition, in words; empty if none is known
 * @property {MistakenStep[]} steps the program's snake, from the second in which it leaves the right one
 * @property {string} whyNoSnake the reason why a named mistake has no steps; otherwise empty
 * @property {boolean} [isOutdated] whether the program has been changed since
 */

export {};
