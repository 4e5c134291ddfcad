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
 * @typedef {{ text: string, format: InputFormat }} Source A game as it stands in the editor.
 * @typedef {{ second: number, follow?: boolean }} View What a link says beside the game.
 * @typedef {{ source?: Source, view: View }} Shown The game on the board, which a text with an error is not.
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
 * @typedef {object} Comparison What a solver's program does with the game on the board.
 * @property {number | null} answer
 * @property {string} cause the mistake or condition, in words; empty if none is known
 * @property {MistakenStep[]} steps its snake, from the second in which it leaves the right one
 * @property {string} whyNoSnake in words, if a mistake is named that has no steps; otherwise empty
 * @property {boolean} [isOutdated] the program has been changed since
 */

export {};
