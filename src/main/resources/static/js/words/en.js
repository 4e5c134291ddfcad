/** @import { Cell, Direction, Heading, Turn } from "../types.js" */
import { grouped } from "../numbers.js";

const HEADINGS = { NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west" };
const DIRECTIONS = { LEFT: "left", RIGHT: "right" };

/** @param {Cell} cell */
const place = ({ row, col }) => `row ${grouped(row)}, column ${grouped(col)}`;

export const en = {
  /** The fixed text of index.html, by the names in its data-text, data-label and data-placeholder attributes. */
  labels: {
    title: "Snake Simulator",
    tagline: "See when and how the game ends, second by second",
    api: "API",
    language: "Language",
    dismiss: "Dismiss",
    retry: "Try again",
    replay: "Replay",
    answer: "Answer",
    board: "The board",
    second: "Second",
    head: "Head",
    heading: "Heading",
    length: "Length",
    apples: "Apples",
    eaten: "Apples eaten",
    follow: "Follow the head",
    legendTail: "Tail",
    legendApple: "Apple",
    legendEaten: "Eaten",
    legendTurn: "Turn",
    legendRoute: "Path ahead",
    legendCrash: "Crash",
    fetching: "Loading…",
    timeline: "Timeline",
    toStart: "To the start (Home)",
    back: "One second back (←)",
    forward: "One second on (→)",
    toEnd: "To the end (End)",
    nextMeal: "Next meal",
    nextTurn: "Next turn",
    speed: "Speed",
    goToSecond: "Go to second",
    go: "Go",
    keys: "Keyboard shortcuts",
    keyPlay: "Play or pause",
    keyStep: "One second back or on; ten with Shift",
    keyEnds: "To the start or the end",
    keyMeal: "Next meal; the previous one with Shift",
    keyTurn: "Next turn; the previous one with Shift",
    keySpeed: "Slower or faster",
    keyGo: "Go to a second",
    keyFollow: "Follow the head on a large board",
    keyLeave: "Leave a field, so that these keys work again",
    game: "Game",
    samples: "Samples",
    chooseSample: "Samples…",
    sampleFirst: "Sample 1",
    sampleSecond: "Sample 2",
    sampleThird: "Sample 3",
    sampleTail: "Into its own tail",
    sampleWinding: "A winding road",
    sampleGiant: "A giant board",
    format: "Format of the text",
    format3190: "Problem 3190",
    format10875: "Problem 10875",
    sourceHint: "Paste contest text or JSON. Click a cell to add or remove an apple.",
    stale: "The board still shows the last valid game.",
    restore: "Restore its text",
    byHand: "Edit apples and turns",
    boardSize: "Board size",
    resize: "Resize",
    row: "Row",
    col: "Column",
    add: "Add",
    turns: "Turns",
    turnLeft: "Turn left",
    turnRight: "Turn right",
    diagnosis: "Got a different answer?",
    printed: "My program printed",
    explain: "Explain",
    crashed: "It crashed or printed nothing",
    suite: "Download the test suite (zip)",
    share: "Share",
    copy: "Copy",
    copyLink: "Link",
    copyText: "Text",
    download: "Download",
    gifFrom: "GIF from",
    gifTo: "to second",
    svg: "Download an SVG of this second",
    toCopy: "Text to copy",
  },

  play: "Play (Space)",
  pause: "Pause (Space)",
  headings: { NORTH: "↑ North", EAST: "→ East", SOUTH: "↓ South", WEST: "← West" },
  /** @type {(second: number, end: number) => string} */
  secondOf: (second, end) => `Second ${grouped(second)} of ${grouped(end)}`,

  /** @type {(head: Cell, heading: Heading) => string} */
  started: (head, heading) => `The snake starts at ${place(head)}, heading ${HEADINGS[heading]}.`,
  /** @type {(head: Cell, heading: Heading) => string} */
  moved: (head, heading) => `The head moved ${HEADINGS[heading]} to ${place(head)}.`,
  /** @type {(head: Cell) => string} */
  ate: (head) => `The snake ate the apple at ${place(head)}, so the tail stayed.`,
  /** @type {(direction: Direction) => string} */
  turned: (direction) => `Then it turned ${DIRECTIONS[direction]}.`,
  /** @type {(cell: Cell, heading: Heading) => string} */
  blocked: (cell, heading) => `The head tried to move ${HEADINGS[heading]} to ${place(cell)}. The game is over.`,
  /** @type {(second: number, cell: Cell) => string} */
  hitWall: (second, cell) => `At second ${grouped(second)} the head hit the wall at ${place(cell)}.`,
  /** @type {(second: number, cell: Cell) => string} */
  hitBody: (second, cell) => `At second ${grouped(second)} the head hit the body at ${place(cell)}.`,
  /** @type {(second: number, cell: Cell) => string} */
  hitTail: (second, cell) =>
    `At second ${grouped(second)} the head hit the tail at ${place(cell)}; the tail had not moved yet.`,
  /** @type {(drawn: number) => string} */
  bodyCut: (drawn) => `Only the ${grouped(drawn)} cells from the head back are drawn.`,

  /** @type {(line: number) => string} */
  line: (line) => `Line ${line}`,
  fixTextFirst: "The text has an error. Fix or restore it before editing by hand, so that nothing you typed is lost.",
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

  notANumber: "Enter the whole number that your program printed.",
  contestGamesOnly: "Only games within the contest's limits can be explained.",
  rightAnswer: "That is the right answer for this game. The test suite may find one that your program gets wrong.",
  unexplained:
    "That is not the right answer, and no known mistake gives it. Step through the game beside your own prints.",
  explained: "That is consistent with each of these mistakes. The test suite can narrow them down.",
  /** @type {(second: number) => string} */
  showSecond: (second) => `Show second ${grouped(second)}`,
  showEnd: "Show the ending",

  copied: "Copied.",
  copyByHand: "The browser did not allow copying. Copy the selected text yourself.",
  noContestText: "Contest text has no place for this game's start cell or growth rule. Copy it as JSON.",
  tooLargeForLink: "This game is too large for a link. Copy it as text or JSON.",
  drawing: "Drawing…",
  /** @type {(name: string) => string} */
  saved: (name) => `Downloaded ${name}.`,

  /** @type {(culprit: string) => string} */
  damagedLink: (culprit) => `This link is damaged at “${culprit}”, so a sample is shown instead. Was all of it copied?`,
  /** @type {(version: string) => string} */
  unknownLinkVersion: (version) =>
    `This link is of version ${version}, which this release cannot read, so a sample is shown instead.`,
  linkCutShort: "This link does not end with a second, so it may have been cut short. Check that the game is complete.",
  unreachable: "The service did not answer. Check that it is running and that you are online.",
  /** @type {(status: number) => string} */
  failedWith: (status) => `The service answered with status ${status}.`,
};
