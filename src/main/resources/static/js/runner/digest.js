// Reduces a run to the few numbers and flags that the judge needs, so that neither the source nor the full output
// leaves the browser. RunDigests.java does the same for the `check` command.
/** @import { Execution } from "./types.js" */

const LONG_ERROR_OUTPUT = 8000;
const ONLY_A_NUMBER = /^[ \t\r\n]*(?:0|-?[1-9]\d{0,17})[ \t\r\n]*$/;
const NUMBER_LINE = /^\uFEFF?[ \t]*-?\d{1,18}[ \t]*$/;
const NUMBER = /(?<!\d)-?\d{1,18}(?!\d)/g;
const BLANK_LINE = /^[ \t]*$/;
// eslint-disable-next-line no-control-regex -- A colour code starts with the escape character.
const ESCAPE_CODES = /\x1b\[[0-?]*[ -/]*[@-~]/g;

/**
 * @param {Execution} execution
 * @param {number} millis how long it took
 */
export function digestOf({ ending, exitCode, output, errors, error, fault, answerIsInAFile }, millis) {
  const text = output.replace(ESCAPE_CODES, "");
  const lines = nonBlankLines(text);
  const flags = {
    ONLY_A_NUMBER: ONLY_A_NUMBER.test(output),
    LAST_LINE_IS_A_NUMBER: NUMBER_LINE.test(lines.at(-1) ?? ""),
    COLOUR_CODES: text !== output,
    BYTE_ORDER_MARK: output.includes("\uFEFF"),
    DEBUG_PRINTS: lines.length > 1 || nonBlankLines(errors).length > 0,
    LONG_ERROR_OUTPUT: errors.length > LONG_ERROR_OUTPUT,
    UNDEFINED_BEHAVIOR: fault,
    MISSED_A_FILE: /FileNotFoundError|ENOENT/.test(error?.message ?? ""),
    ANSWER_IN_A_FILE: answerIsInAFile && lines.length === 0,
  };
  return {
    ending,
    exitCode,
    millis: Math.round(millis),
    numbers: firstAndLastNumber(lines),
    numberLines: firstAndLastNumber(lines.filter((line) => NUMBER_LINE.test(line))),
    flags: Object.entries(flags).flatMap(([flag, holds]) => (holds ? [flag] : [])),
  };
}

/** @param {string} text */
function nonBlankLines(text) {
  return text.split(/[\r\n]/).filter((line) => !BLANK_LINE.test(line));
}

/**
 * @param {string[]} lines
 * @returns {string[]} the numbers as text, since JavaScript would round a long one
 */
function firstAndLastNumber(lines) {
  const all = lines.flatMap((line) => line.match(NUMBER) ?? []);
  return all.length > 2 ? [all[0], all[all.length - 1]] : all;
}
