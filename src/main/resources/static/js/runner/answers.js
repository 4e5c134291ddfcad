// Reads a program's answer out of its output, by the rules of `check`.

/** @import { Execution, Failure, Symptom, TestCase } from "./types.js" */

/**
 * @typedef {{ byLine: boolean, at: 0 | -1 }} AnswerPosition A place where the answer may stand among debug prints.
 * @typedef {Execution & TestCase} CaseRun
 */

/** @type {AnswerPosition[]} */
const POSITIONS = [
  { byLine: true, at: -1 },
  { byLine: true, at: 0 },
  { byLine: false, at: -1 },
  { byLine: false, at: 0 },
];
export const USUAL_POSITION = POSITIONS[0];

const NEARLY_ALL = 0.9;
const ONLY_A_NUMBER = /^[ \t\r\n]*(?:0|-?[1-9]\d{0,17})[ \t\r\n]*$/;
const NUMBER_LINE = /^\uFEFF?[ \t]*(-?\d{1,18})[ \t]*$/gm;
const NUMBER = /(?<!\d)(-?\d{1,18})(?!\d)/g;
// eslint-disable-next-line no-control-regex -- A colour code starts with the escape character.
const ESCAPE_CODES = /\x1b\[[0-?]*[ -/]*[@-~]/g;

/**
 * @param {Execution} execution
 * @param {AnswerPosition} position
 * @returns {number | null} null if it did not exit normally, or printed no number
 */
export function answerOf({ ending, exitCode, output }, position) {
  return ending === "EXITED" && exitCode === 0 ? numberIn(output, position) : null;
}

/**
 * The position that comes closest to the right answers, which a program that is off by one still does. But a number
 * that alone has a line to itself, and is nearly right, is the answer even if a debug print comes closer.
 *
 * @param {CaseRun[]} runs
 */
export function bestPosition(runs) {
  const plain = runs.filter((run) => numberLines(run.output).length === 1 && miss(run, USUAL_POSITION) <= 1);
  if (plain.length >= NEARLY_ALL * runs.length) return USUAL_POSITION;
  const misses = POSITIONS.map((position) => runs.reduce((sum, run) => sum + miss(run, position), 0));
  return POSITIONS[misses.indexOf(Math.min(...misses))];
}

/**
 * @param {CaseRun} run
 * @param {AnswerPosition} position
 * @returns {Failure} without symptoms if it passed
 */
export function grade(run, position) {
  const answer = answerOf(run, position);
  const exited = run.ending === "EXITED";
  /** @type {(Symptom | false)[]} */
  const symptoms = [
    answer !== null && answer !== run.endTime && "WRONG_ANSWER",
    run.fault !== undefined && "UNDEFINED_BEHAVIOR",
    exited && answer === null && (run.exitCode === 0 ? "NO_NUMBER" : "CRASH"),
    run.ending !== "EXITED" && run.ending,
    answer !== null && !ONLY_A_NUMBER.test(run.output) && "EXTRA_OUTPUT",
  ];
  return { ...run, answer, symptoms: symptoms.filter((symptom) => symptom !== false) };
}

/**
 * Whether the last line is a number and no other is, which leaves little doubt of where the answer stands.
 *
 * @param {string} output
 */
export function endsInItsOnlyNumberLine(output) {
  const [first] = numberLines(output);
  return first !== undefined && first.input.slice(first.index + first[0].length).trim() === "";
}

/**
 * @param {string} output
 * @param {AnswerPosition} position
 */
function numberIn(output, { byLine, at }) {
  const lines = byLine ? numberLines(output) : [];
  const match = (lines.length > 0 ? lines : [...output.replace(ESCAPE_CODES, "").matchAll(NUMBER)]).at(at);
  if (!match) return null;
  // The diagnosis takes no number that JSON would round.
  return Math.max(Number.MIN_SAFE_INTEGER, Math.min(Number(match[1]), Number.MAX_SAFE_INTEGER));
}

/** @param {string} output */
function numberLines(output) {
  return [...output.replace(ESCAPE_CODES, "").matchAll(NUMBER_LINE)];
}

/**
 * 0 for the right answer, 1 for one next to it, and 2 for anything else.
 *
 * @param {CaseRun} run
 * @param {AnswerPosition} position
 */
function miss({ output, endTime }, position) {
  const answer = numberIn(output, position);
  return answer === null ? 2 : Math.min(2, Math.abs(answer - endTime));
}
