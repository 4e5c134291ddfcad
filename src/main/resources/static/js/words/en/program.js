/** @import { Progress } from "../../runner/types.js" */
import { grouped, megabytes } from "../../numbers.js";

/** These sentences are for running a solver's program in the page. */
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
  languageUnknown: "The language of this code was not recognised. Choose it in the menu.",
  cannotRunJava: "The page cannot run Java. The checker below checks Java on your own computer.",
  cannotRunOther:
    "The page runs only Python, C, C++ and JavaScript. Use the checker below, or run your program by hand.",
  /** @type {(names: string) => string} */
  serverLacks: (names) =>
    `This server cannot run these in the page: ${names}. Use the checker below, or run your program by hand.`,
  /** @type {(name: string) => string} */
  notASourceFile: (name) => `${name} was not opened. Choose your program's source: a text file of up to 512 KB.`,
  /** @type {(name: string) => string} */
  notUtf8: (name) => `${name} was not opened, because it is not in UTF-8. Save it as UTF-8, or paste its text.`,
  /** @type {(name?: string) => string} */
  codeReplaced: (name = "The pasted text") => `${name} has replaced your code.`,

  /** @type {Record<Progress["stage"], (language: string) => string>} */
  stages: {
    download: (language) => `Downloading ${language}…`,
    start: (language) => `Starting ${language}…`,
    compile: () => "Compiling…",
    cases: () => "Running the test cases…",
    search: () => "Looking for a smaller input and the cause…",
  },
  /** @type {(loaded: number, total: number) => string} */
  downloaded: (loaded, total) => `${megabytes(loaded)} / ${megabytes(total)} MB`,
  /** @type {(count: number) => string} */
  gamesRun: (count) => `${grouped(count)} games`,

  checkStopped: "The search was stopped, so a smaller input or a surer cause may exist.",
  /** @type {(reason: string) => string} */
  checkCutShort: (reason) => `The check was cut short. ${reason}`,
  stoppedWithoutVerdict: "Stopped. No game had failed yet, which does not show that your program is right.",
  standardOutput: "Standard output",
  standardError: "Standard error",
  nothingPrinted: "nothing",

  gameHasNoText:
    "The contest's input has no place for this game's start cell or growth rule, so no program can read it.",
  gameTooLongToRun:
    "This game is too long to run here. Save it as a file, and give it to the checker with --case in a terminal.",
  gameChangedMeanwhile: "The game changed while your program ran. Run it again.",
};
