/** @import { Cell, Direction, Heading, Turn } from "../../types.js" */
import { grouped } from "../../numbers.js";

const HEADINGS = { NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west" };
const DIRECTIONS = { LEFT: "left", RIGHT: "right" };

/** @param {Cell} cell */
const position = ({ row, col }) => `row ${grouped(row)}, column ${grouped(col)}`;

/** These sentences are for watching, editing and sharing a game, and for calling the service. */
export const game = {
  play: "Play (Space)",
  pause: "Pause (Space)",
  headings: { NORTH: "↑ North", EAST: "→ East", SOUTH: "↓ South", WEST: "← West" },
  /** @type {(second: number, end: number) => string} */
  secondOf: (second, end) => `Second ${grouped(second)} of ${grouped(end)}`,

  /** @type {(head: Cell, heading: Heading) => string} */
  started: (head, heading) => `The snake starts at ${position(head)}, heading ${HEADINGS[heading]}.`,
  /** @type {(head: Cell, heading: Heading) => string} */
  moved: (head, heading) => `The head moved ${HEADINGS[heading]} to ${position(head)}.`,
  /** @type {(head: Cell) => string} */
  ate: (head) => `The snake ate the apple at ${position(head)}, so the tail stayed.`,
  /** @type {(direction: Direction) => string} */
  turned: (direction) => `Then it turned ${DIRECTIONS[direction]}.`,
  /** @type {(cell: Cell, heading: Heading) => string} */
  blocked: (cell, heading) => `The head tried to move ${HEADINGS[heading]} to ${position(cell)}. The game is over.`,
  /** @type {(second: number, cell: Cell) => string} */
  hitWall: (second, cell) => `At second ${grouped(second)} the head hit the wall at ${position(cell)}.`,
  /** @type {(second: number, cell: Cell) => string} */
  hitBody: (second, cell) => `At second ${grouped(second)} the head hit the body at ${position(cell)}.`,
  /** @type {(second: number, cell: Cell) => string} */
  hitTail: (second, cell) =>
    `At second ${grouped(second)} the head hit the tail at ${position(cell)}; the tail had not moved yet.`,
  /** @type {(drawn: number) => string} */
  bodyCut: (drawn) => `Only the ${grouped(drawn)} cells from the head back are drawn.`,
  /** @type {(second: number) => string} */
  alreadyOver: (second) => `The right game ended at second ${grouped(second)}.`,
  /** @type {(answer: number | null) => string} */
  programPrinted: (answer) => (answer === null ? "Your program gave no answer." : `Your program printed ${answer}.`),
  /** @type {(answer: number | null) => string} */
  programPrintedEarlier: (answer) =>
    `Before your change, your program ${answer === null ? "gave no answer" : `printed ${answer}`}.`,
  /** @type {(second: number) => string} */
  mistakenSameUntil: (second) => `Your snake parts from the right one at second ${grouped(second)}.`,
  /** @type {(head: Cell, heading: Heading, length: number) => string} */
  mistakenMoved: (head, heading, length) =>
    `Your snake moved ${HEADINGS[heading]} to ${position(head)}, and has length ${grouped(length)}.`,
  /** @type {(second: number) => string} */
  mistakenEnded: (second) => `Your game ended at second ${grouped(second)}.`,
  mistakenOutOfSight: "Your snake is not shown this long after it parted from the right one.",

  /** @type {(line: number) => string} */
  line: (line) => `Line ${line}`,
  /** @type {Partial<Record<string, string>>} The keys are the faults' codes. */
  faults: { EMPTY_BODY: "Paste or type a game, or pick a sample.", BODY_TOO_LARGE: "This text is too large to play." },
  /** @type {Partial<Record<string, string>>} The keys are the faults' hints. */
  hints: {
    SEVERAL_GAMES: "the game ends before this, and the page plays one game at a time: remove the rest",
    FITS_3190: "the text does not fit this format, but fits problem 3190: fix it, or choose that above",
    FITS_10875: "the text does not fit this format, but fits problem 10875: fix it, or choose that above",
  },
  formatSwitched: "This text is a game of problem 3190, so the format was switched to that problem.",
  editOvertaken: "The text changed before the service answered, so your edit was not made.",
  /** @type {(apple: Cell) => string} */
  appleInTheWay: (apple) => `the apple at ${position(apple)} is in the way. Remove it first.`,
  /** @type {(start: Cell) => string} */
  startInTheWay: (start) => `the snake starts at ${position(start)}, which that board does not have.`,
  fixTextFirst: "The text has an error. Fix the text first, or undo the change.",
  notesDropped: "Only JSON can hold this game, and it has no place for your notes. Undo brings them back.",
  /** @type {(reason: string) => string} */
  editRefused: (reason) => `Nothing was changed: ${reason}`,
  /** @type {(turn: Turn) => string} */
  turnChip: ({ time, direction }) => `${grouped(time)} ${DIRECTIONS[direction]}`,
  /** @type {(chip: string) => string} */
  removeApple: (chip) => `Remove apple ${chip}`,
  /** @type {(chip: string) => string} */
  removeTurn: (chip) => `Remove turn ${chip}`,
  /** @type {(count: number) => string} */
  more: (count) => `and ${grouped(count)} more in the text`,

  copied: "Copied.",
  linkCopied: "Copied. The link holds the game and this second.",
  linkCopiedWithoutAnswer: "Copied. The link holds the game and this second, but not your answer or your snake.",
  copyByHand: "The browser did not allow copying. Copy the selected text yourself.",
  noContestText: "Contest text has no place for this game's start cell or growth rule. Copy it as JSON.",
  tooLargeForLink: "This game is too large for a link. Copy it as text or JSON.",
  tooLargeForMarkdown: "This game is too large for a picture's address. Download the GIF instead.",
  /** @type {(endTime: number) => string} */
  pictureOf: (endTime) => `A Snake game that ends at second ${endTime}`,
  /** @type {(count: number, max: number) => string} */
  frames: (count, max) => `${grouped(count)} of at most ${grouped(max)} frames. Speed is in frames a second.`,
  /** @type {(max: number, from: number, to: number) => string} */
  tooManyFrames: (max, from, to) =>
    `A GIF has at most ${grouped(max)} frames. Make it in parts, such as seconds ${from} to ${to}.`,
  /** @type {(endTime: number) => string} */
  badSeconds: (endTime) => `Enter the first and the last second, each from 0 to ${endTime}, the earlier one first.`,
  /** @type {(max: number) => string} */
  badSpeed: (max) => `Enter a speed from 1 to ${max}.`,
  /** @type {(max: number) => string} */
  boardTooLargeToDraw: (max) => `Pictures show boards of up to ${grouped(max)} cells a side. Share the link instead.`,
  /** @type {(name: string) => string} */
  drawing: (name) => `Drawing ${name}…`,
  /** @type {(name: string, reason: string) => string} */
  notSaved: (name, reason) => `${name} was not downloaded. ${reason}`,
  /** @type {(name: string) => string} */
  saved: (name) => `Downloaded ${name}.`,

  /** @type {(culprit: string) => string} */
  damagedLink: (culprit) => `This link is damaged at “${culprit}”, so a sample is shown instead. Was all of it copied?`,
  /** @type {(version: string) => string} */
  unknownLinkVersion: (version) =>
    `This link is of version ${version}, which this release cannot read, so a sample is shown instead.`,
  linkCutShort: "This link lacks its last part (at=…), so it may have been cut short. Check that the game is complete.",
  waiting: "Waiting for the service…",
  timedOut: "The service took too long to answer.",
  busy: "The service is busy. Try again in a moment.",
  unreachable: "The service did not answer. Check that it is running and that you are online.",
  /** @type {(status: number) => string} */
  failedWith: (status) => `The service answered with status ${status}.`,
};
