/** @import { BrowserLimit, Progress, Symptom } from "../../runner/types.js" */
import { grouped, megabytes } from "../../numbers.js";

/** @typedef {{ exitCode?: number, millis: number, memoryBytes: number }} Facts */

/** Running a solver's program in the page. */
export const program = {
  languageNames: { python: "Python", c: "C", cpp: "C++", javascript: "JavaScript", java: "Java", other: "Other" },
  detect: "Language: detect",
  /** @type {(name: string) => string} */
  detected: (name) => `${name} (detected)`,
  staysInBrowser: "It runs in your browser, and is sent nowhere.",
  /** @type {(name: string, bytes: number) => string} */
  firstDownload: (name, bytes) => `${name} is downloaded once (${megabytes(bytes)} MB).`,
  noCode: "Paste your program first, or open its file.",
  codeTooLong: "This is too long for a solution: the page takes up to 512 KB.",
  languageUnknown: "The language cannot be told from this code. Choose it in the menu.",
  cannotRunJava: "The page cannot run Java. The check line below does the same on your computer, or go by hand.",
  cannotRunOther: "The page runs only Python, C, C++ and JavaScript. Use the check line below, or go by hand.",
  /** @type {(names: string) => string} */
  serverLacks: (names) =>
    `This server cannot run these in the page: ${names}. Use the check line below, or go by hand.`,
  /** @type {(name: string) => string} */
  notASourceFile: (name) => `${name} was not opened. Choose your program's source: a text file of up to 512 KB.`,
  /** @type {(name: string) => string} */
  codeReplaced: (name) => `${name} has replaced your code.`,

  /** @type {Record<Progress["stage"], (language: string) => string>} */
  stages: {
    download: (language) => `Downloading ${language}…`,
    start: (language) => `Starting ${language}…`,
    compile: () => "Compiling…",
    suite: () => "Running the standard games…",
    generated: () => "Running generated games…",
    search: () => "Looking for a smaller input and the cause…",
  },
  /** @type {(loaded: number, total: number) => string} */
  downloaded: (loaded, total) => `${megabytes(loaded)} / ${megabytes(total)} MB`,
  /** @type {(count: number) => string} */
  gamesRun: (count) => `${grouped(count)} games`,

  /** @type {(games: number) => string} */
  noBugIn: (games) => `No bug was found in ${grouped(games)} games.`,
  verdicts: {
    WRONG_GAME: "Your program fails.",
    NOT_PLAYING: "Your program gives no answer on any game.",
    ONLY_EXTRA_OUTPUT:
      "The answers are right, but a judge takes the number alone. Remove the other output, or send it to standard error.",
    ANSWER_UNCLEAR:
      "The answer cannot be told from the other output. Remove that, or send it to standard error, and check again.",
    NEEDS_CRLF:
      "Your program is right only if the input's lines end as on Windows, and a judge's do not. Split on \"\\n\", and trim each line.",
    COMPILE_ERROR: "Your program does not compile.",
  },
  ignoresInput:
    "Your program prints the same for every game, and for an empty input: it is not reading standard input.",
  /** @type {Record<Exclude<Symptom, "WRONG_ANSWER">, (facts: Facts) => string>} */
  symptoms: {
    UNDEFINED_BEHAVIOR: () => "It has undefined behaviour, which on a judge may crash it or change the answer.",
    CRASH: ({ exitCode }) => (exitCode ? `It ended with exit code ${exitCode}.` : "It crashed."),
    NO_NUMBER: () => "It printed no number.",
    TIME_LIMIT: ({ millis }) => `It was still running after ${millis / 1000} seconds: look for an endless loop.`,
    MEMORY_LIMIT: ({ memoryBytes }) => `It took more than ${memoryBytes / 2 ** 20} MB of memory.`,
    ENDLESS_OUTPUT: () => "It printed without end: look for a print in a loop.",
    EXTRA_OUTPUT: () => "It printed more than the answer, which a judge does not accept.",
  },
  checkStopped: "The search was stopped, so a smaller input or a surer cause may exist.",
  /** @type {(reason: string) => string} */
  checkCutShort: (reason) => `The check was cut short. ${reason}`,
  stoppedWithoutVerdict: "Stopped. No game had failed yet, which does not show that your program is right.",
  /** @type {(right: number) => string} */
  exampleInput: (right) => `An input that shows it, to which the right answer is ${right}:`,
  standardOutput: "Standard output",
  standardError: "Standard error",
  nothingPrinted: "nothing",

  /** @type {(games: number) => string} */
  notFullyChecked: (games) =>
    games > 0
      ? `No bug was found in ${grouped(games)} games, but the browser could not run them all.`
      : "The browser could not run your program.",
  /** @type {Record<BrowserLimit["code"], (name: string) => string>} */
  browserLimits: {
    CALL_STACK: () => "The browser's call stack is smaller than a judge's, and the recursion filled it.",
    MISSING_MODULE: (name) => `The page does not have ${name}.`,
    CPP_EXCEPTIONS: () => "C++ exceptions do not work in the page.",
    THREADS: () => "Threads do not work in the page.",
    RUNTIME_FAILED: () => "The language's runtime failed in this browser, which may be old or short of memory.",
  },
  limitIsOurs: "That is our limit, and no fault of your program. The check line below does not have it.",
  /** @type {(count: number) => string} */
  gamesUnchecked: (count) => `Games left unchecked: ${grouped(count)}.`,

  /** @type {(answer: number) => string} */
  rightOnThisGame: (answer) => `On this game your program printed ${answer}, which is right.`,
  /** @type {(answer: number | null, right: number) => string} */
  onThisGame: (answer, right) =>
    `On this game your program ${answer === null ? "gave no answer" : `printed ${answer}`}, and the right answer is ${right}.`,
  outsideContestLimits: "This game is outside the contest's limits, so a judge would never ask for it.",
  gameHasNoText:
    "The contest's input has no place for this game's start cell or growth rule, so no program can read it.",
  gameChangedMeanwhile: "The game changed while your program ran. Run it again.",
};
