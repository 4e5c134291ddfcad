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
    waiting: "Waiting for the service…",
    outdated: "Not the game in the text",
    noGame: "No game to show yet",
    legendMistaken: "Your snake",
    timeline: "Timeline",
    toStart: "To the start (Home)",
    back: "One second back (←)",
    forward: "One second on (→)",
    toEnd: "To the end (End)",
    previousMeal: "Previous meal (Shift+M)",
    nextMeal: "Next meal (M)",
    previousTurn: "Previous turn (Shift+T)",
    nextTurn: "Next turn (T)",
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
    keyUndo: "Undo a change to the game; redo it with Shift",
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
    undo: "Undo",
    undoKey: "Undo (Ctrl+Z)",
    redoKey: "Redo (Ctrl+Shift+Z)",
    byHand: "Edit apples and turns",
    boardSize: "Board size",
    resize: "Resize",
    row: "Row",
    col: "Column",
    add: "Add",
    turns: "Turns",
    turnLeft: "Turn left",
    turnRight: "Turn right",
    printed: "My program printed",
    explain: "Explain",
    crashed: "It crashed, hung or printed nothing",
    explainTitle: "Got a different answer for this game?",
    explainFurther: "Go on with Find my bug",
    finder: "Find my bug",
    finderIntro: "Passes the samples, but fails the judge? Run your program on a few inputs, and enter what it prints.",
    finderStart: "Start",
    copyInput: "Copy",
    itPrinted: "It printed",
    next: "Next",
    cancel: "Keep my answer",
    finderStop: "Stop and show",
    finderResume: "Go on",
    finderRestart: "Start over",
    finderShow: "Show it",
    finderAnswers: "Review or correct your answers",
    unattended: "With Java installed, this one line does it all unattended:",
    suite: "Or download the test suite.",
    suiteHint: "For each .in file, a right program prints the .out file.",
    share: "Share",
    copy: "Copy",
    copyLink: "Link",
    copyText: "Text",
    copyMarkdown: "Markdown: the GIF, linked to this replay",
    download: "Download",
    gifFrom: "GIF from",
    gifTo: "to second",
    gifSpeed: "at speed",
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
  /** @type {(second: number) => string} */
  alreadyOver: (second) => `The right game ended at second ${grouped(second)}.`,
  /** @type {(answer: number | null) => string} */
  programPrinted: (answer) => (answer === null ? "Your program gave no answer." : `Your program printed ${answer}.`),
  /** @type {(second: number) => string} */
  mistakenSameUntil: (second) => `Your snake parts from the right one at second ${grouped(second)}.`,
  /** @type {(head: Cell, heading: Heading, length: number) => string} */
  mistakenMoved: (head, heading, length) =>
    `Your snake moved ${HEADINGS[heading]} to ${place(head)}, and has length ${grouped(length)}.`,
  /** @type {(second: number) => string} */
  mistakenEnded: (second) => `Your game ended at second ${grouped(second)}.`,
  mistakenOutOfSight: "Your snake is not shown this long after it parted from the right one.",

  /** @type {(line: number) => string} */
  line: (line) => `Line ${line}`,
  /** @type {Partial<Record<string, string>>} by the fault's code */
  faults: { EMPTY_BODY: "Paste or type a game, or pick a sample.", BODY_TOO_LARGE: "This text is too large to play." },
  oneGameOnly: "the game ends before this, and the page plays one game at a time: remove the rest",
  /** @type {(format: string) => string} */
  fitsFormat: (format) =>
    `the text does not fit this format, but fits problem ${format}: mend it, or choose that above`,
  mendTextFirst: "The text has an error. Mend the text first, or undo the change.",
  notesDropped: "Only JSON can hold this game, and it has no place for your notes.",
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
  /** @type {(second: number) => string} */
  showSecond: (second) => `Show second ${grouped(second)}`,
  /** @type {(reason?: string) => string} */
  contestGamesOnly: (reason) =>
    `Only games within the contest's limits can be explained${reason ? `: ${reason}` : ""}.`,
  rightAnswer: "That is the right answer for this game. Another game may show the bug.",
  unexplained: "No known mistake gives what your program printed. Step through the game beside your own prints.",
  onlyConditions: "No known mistake fits, but the failures have a pattern:",
  /** @type {(count: number) => string} */
  consistentWith: (count) =>
    `What your program printed is consistent with ${count > 1 ? "each of these" : "this"}, but does not prove it yet:`,
  /** @type {(count: number) => string} */
  named: (count) => (count > 1 ? "Each of these gives all of your answers:" : "This gives all of your answers:"),
  /** @type {(titles: string) => string} */
  possibly: (titles) => `Consistent with: ${titles}`,
  bothNeeded: "Both of these mistakes are needed:",
  /** @type {(second: number) => string} */
  firstHappens: (second) => `On this input that first happens in second ${grouped(second)}.`,
  showEnd: "Show the ending",

  firstInput: "The first input is the problem's first sample.",
  /** @type {(passed: number, failed: number) => string} */
  tally: (passed, failed) => `${grouped(passed)} right, ${grouped(failed)} wrong.`,
  seekingFailure: "Step 1 of 2: looking for an input that your program gets wrong. Most bugs show within ten.",
  narrowing:
    "Step 2 of 2: looking for a smaller input and the cause. Stop as soon as the result helps you: a proof takes over 100 answers.",
  searchStopped: "Stopped. Go on to learn more, or start over once you have changed your program.",
  searchDone: "Done. Start over once you have changed your program.",
  noBugFound: "Done: no bug was found.",
  /** @type {(number: number) => string} */
  runInput: (number) => `Run your program on input ${number}`,
  /** @type {(number: number) => string} */
  correctInput: (number) => `Correct your answer to input ${number}`,
  /** @type {(count: number) => string} */
  lines: (count) => `${count} lines`,
  inputCopied: "Copied. Paste it into your program's standard input.",
  /** @type {(answer: number | null, right: number) => string} */
  smallestFailure: (answer, right) =>
    `On the smallest failing input found, your program ${answer === null ? "gave no answer" : `printed ${answer}`}, and the right answer is ${right}:`,
  noAnswer: "no answer",
  changeAnswer: "Change",
  answersCleared: "Your answers were cleared.",

  copied: "Copied.",
  copyByHand: "The browser did not allow copying. Copy the selected text yourself.",
  noContestText: "Contest text has no place for this game's start cell or growth rule. Copy it as JSON.",
  tooLargeForLink: "This game is too large for a link. Copy it as text or JSON.",
  tooLargeForMarkdown: "This game is too large for a picture's address. Download the GIF instead.",
  /** @type {(endTime: number) => string} */
  pictureOf: (endTime) => `A Snake game that ends at second ${endTime}`,
  /** @type {(count: number, most: number) => string} */
  frames: (count, most) => `${grouped(count)} of at most ${grouped(most)} frames. Speed is in frames a second.`,
  /** @type {(most: number, from: number, to: number) => string} */
  tooManyFrames: (most, from, to) =>
    `A GIF has at most ${grouped(most)} frames. Make it in parts, such as seconds ${from} to ${to}.`,
  /** @type {(endTime: number) => string} */
  badSeconds: (endTime) => `Enter two seconds from 0 to ${endTime}, the earlier one first.`,
  /** @type {(most: number) => string} */
  badSpeed: (most) => `Enter a speed from 1 to ${most}.`,
  /** @type {(most: number) => string} */
  boardTooLargeToDraw: (most) => `Pictures show boards of up to ${grouped(most)} cells a side. Share the link instead.`,
  drawing: "Drawing…",
  /** @type {(name: string) => string} */
  saved: (name) => `Downloaded ${name}.`,

  /** @type {(culprit: string) => string} */
  damagedLink: (culprit) => `This link is damaged at “${culprit}”, so a sample is shown instead. Was all of it copied?`,
  /** @type {(version: string) => string} */
  unknownLinkVersion: (version) =>
    `This link is of version ${version}, which this release cannot read, so a sample is shown instead.`,
  linkCutShort: "This link does not end with a second, so it may have been cut short. Check that the game is complete.",
  waiting: "Waiting for the service…",
  timedOut: "The service took too long to answer.",
  busy: "The service is busy. Try again in a moment.",
  unreachable: "The service did not answer. Check that it is running and that you are online.",
  /** @type {(status: number) => string} */
  failedWith: (status) => `The service answered with status ${status}.`,
};
