import { grouped } from "../../numbers.js";

/** These sentences describe a diagnosis, and lead through the search by hand. */
export const diagnosis = {
  notANumber: "Enter the whole number that your program printed.",
  /** @type {(second: number) => string} */
  showSecond: (second) => `Show second ${grouped(second)}`,
  /** @type {(reason?: string) => string} */
  contestGamesOnly: (reason) =>
    `Only games within the contest's limits can be explained${reason ? `: ${reason}` : ""}.`,
  rightAnswer: "That is the right answer for this game. Another game may show the bug.",
  unexplained:
    "No known mistake gives what your program printed. Print your snake's position in each second, and compare it with the replay.",
  unexplainedSoFar: "No known mistake fits so far. More answers may still show a pattern.",
  conditionsSoFar:
    "No known mistake fits so far. This is when your program fails, though more answers may still change it:",
  longGameCrash:
    "It gave no answer on a long game, and a game can last 10,000 seconds. Look for recursion that fills the stack, an array that is too short, or slow work in each second.",
  /** @type {(number: number, count: number) => string} */
  oneOf: (number, count) => `(${number} of ${count} that fit equally)`,
  sameSnake: "With this mistake your snake moves just as the right one does. Only the printed number differs.",
  snakeNotDrawn: "A snake is drawn only for the first five mistakes in the list. More answers will shorten it.",
  onlyConditions: "No known mistake fits. This is when your program fails:",
  /** @type {(titles: string) => string} */
  possibly: (titles) => `Consistent with: ${titles}`,
  /** @type {(titles: string) => string} */
  likelyWithAnotherBug: (titles) => `Likely, beside another bug: ${titles}`,
  /** @type {(second: number) => string} */
  firstHappens: (second) => `On this input that first happens in second ${grouped(second)}.`,
  showEnd: "Show the ending",

  firstInput: "The first input is the problem's first sample.",
  /** @type {(passed: number, failed: number) => string} */
  tally: (passed, failed) => `${grouped(passed)} right, ${grouped(failed)} wrong.`,
  /** @type {(count: number, total: number) => string} */
  seekingFailure: (count, total) => `Step 1 of 2, looking for a failure: ${count} of ${total} inputs tried.`,
  /** @type {(count: number, total: number) => string} */
  stoppedEarly: (count, total) => `Stopped after ${count} of ${total} inputs.`,
  tooFewToTell: "Most bugs show within ten inputs, so fewer than that prove little.",
  /** @type {(untried: number) => string} */
  rarerBugsRemain: (untried) =>
    `Most bugs would have shown by now. That does not show that your program is right: rarer bugs may show only on the other ${untried} inputs.`,
  recheckFailure: "Only this answer was wrong, and the inputs after it passed. Run it again, in case it was mistyped.",
  stoppedOnLoneFailure: "Stopped. All of this rests on one wrong answer, so make sure that it was not mistyped.",
  narrowing:
    "Step 2 of 2: looking for a smaller input and the cause. Stop as soon as the result helps you, because being certain takes over 100 answers.",
  searchStopped: "Stopped. Go on to learn more, or start over once you have changed your program.",
  searchDone: "Done. Start over once you have changed your program.",
  /** @type {(count: number) => string} */
  noBugFound: (count) => `Done: no bug was found in ${count} of ${count} inputs.`,
  /** @type {(number: number) => string} */
  runInputAgain: (number) => `Run input ${number} once more`,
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
  markedRight: "✓ right",
  /** @type {(right: number) => string} */
  markedWrong: (right) => `✗ wrong, should be ${right}`,
  /** @type {(earlier: number | null) => string} */
  answerDiffers: (earlier) =>
    `Earlier your program ${earlier === null ? "gave no answer" : `printed ${earlier}`} for this game.`,
  searchHasAnswers: "The search under “Find my bug” can go on from this answer, but it already holds earlier answers.",
  haveYouChangedIt: "Have you changed the program since?",
  programChanged: "Yes: start a new search",
  answerMistyped: "No: correct that answer",
  programUnchanged: "No: add this answer",
  changeAnswer: "Change",
};
