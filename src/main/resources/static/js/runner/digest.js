// Reduces a run to what the judge needs, as `check` does in Digests.java. No text of the program's leaves the browser.
/** @import { Execution } from "./types.js" */

const LONG_ERROR_OUTPUT = 8000;
const ONLY_A_NUMBER = /^[ \t\r\n]*(?:0|-?[1-9]\d{0,17})[ \t\r\n]*$/;
const NUMBER_LINE = /^\uFEFF?[ \t]*(-?\d{1,18})[ \t]*$/gm;
const NUMBER = /(?<!\d)(-?\d{1,18})(?!\d)/g;
// eslint-disable-next-line no-control-regex -- A colour code starts with the escape character.
const ESCAPE_CODES = /\x1b\[[0-?]*[ -/]*[@-~]/g;

/**
 * @param {Execution} execution
 * @param {number} millis how long it took
 */
export function digestOf({ ending, exitCode, output, errors, error, fault, answerIsInAFile }, millis) {
  const text = output.replace(ESCAPE_CODES, "");
  const flags = {
    ONLY_A_NUMBER: ONLY_A_NUMBER.test(output),
    LAST_LINE_IS_A_NUMBER: text.trim().split("\n").at(-1)?.match(NUMBER_LINE),
    COLOUR_CODES: text !== output,
    BYTE_ORDER_MARK: output.includes("\uFEFF"),
    DEBUG_PRINTS: output.trim().includes("\n") || errors.trim(),
    LONG_ERROR_OUTPUT: errors.length > LONG_ERROR_OUTPUT,
    UNDEFINED_BEHAVIOR: fault,
    MISSED_A_FILE: /FileNotFoundError|ENOENT/.test(error?.message ?? ""),
    ANSWER_IN_A_FILE: answerIsInAFile && output.trim() === "",
  };
  return {
    ending,
    exitCode,
    millis: Math.round(millis),
    numbers: firstAndLast(NUMBER, text),
    numberLines: firstAndLast(NUMBER_LINE, text),
    flags: Object.entries(flags).flatMap(([flag, holds]) => (holds ? [flag] : [])),
  };
}

/**
 * @param {RegExp} number
 * @param {string} text
 * @returns {string[]} as text, since JavaScript would round a long one
 */
function firstAndLast(number, text) {
  const all = Array.from(text.matchAll(number), ([, digits]) => digits);
  return all.length > 2 ? [all[0], all[all.length - 1]] : all;
}
