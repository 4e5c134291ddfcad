// This module runs inside QuickJS, and imitates Node's `console`. Each method writes to the stream that it writes to
// in Node.js, so that a forgotten `console.table` is extra output here as it is on a judge.
import { format, inspect } from "./format.js";
import { table } from "./table.js";

/** @typedef {{ write: (text: string) => unknown }} Stream */

const GROUP_INDENT = "  ";

/**
 * @param {Stream} stdout
 * @param {Stream} stderr
 * @returns {object} a console whose methods also work when they are passed around without it
 */
export function createConsole(stdout, stderr) {
  let indent = "";
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @type {Map<string, number>} */
  const startTimes = new Map();

  /** @type {(stream: Stream) => (...values: unknown[]) => void} */
  const printerTo =
    (stream) =>
    (...values) =>
      void stream.write(`${indent}${format(...values).replaceAll("\n", `\n${indent}`)}\n`);
  const log = printerTo(stdout);
  const error = printerTo(stderr);
  // These methods are for a terminal or a debugger, and a judge has neither.
  const ignore = () => {};

  /** @param {unknown[]} heading */
  function group(...heading) {
    if (heading.length > 0) log(...heading);
    indent += GROUP_INDENT;
  }

  /**
   * @param {string} label
   * @param {unknown[]} values
   */
  function timeLog(label = "default", ...values) {
    const start = startTimes.get(label);
    if (start === undefined) error(`Warning: No such label '${label}'`);
    else log("%s: %sms", label, Date.now() - start, ...values);
  }

  return {
    log,
    info: log,
    debug: log,
    dirxml: log,
    dir: (/** @type {unknown} */ value) => log(inspect(value)),
    table: (/** @type {unknown} */ rows, /** @type {string[] | undefined} */ columns) =>
      log(typeof rows === "object" && rows !== null ? table(rows, columns) : rows),
    error,
    warn: error,
    trace: (/** @type {unknown[]} */ ...values) => error(labelled("Trace", values)),
    assert(/** @type {unknown} */ condition, /** @type {unknown[]} */ ...values) {
      if (!condition) error(labelled("Assertion failed", values));
    },
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(GROUP_INDENT.length)),
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void startTimes.set(label, Date.now()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      startTimes.delete(label);
    },
    clear: ignore,
    profile: ignore,
    profileEnd: ignore,
    timeStamp: ignore,
    context: () => createConsole({ write: ignore }, { write: ignore }),
    createTask: () => ({ run: (/** @type {() => unknown} */ task) => task() }),
    Console,
  };
}

/**
 * Solvers call this with `new`, to send a table to standard error.
 * @param {any} first a stream, or options that name the streams
 * @param {Stream} [second]
 */
function Console(first, second) {
  const { stdout = first, stderr = second ?? stdout } = first;
  return createConsole(stdout, stderr);
}

/**
 * @param {string} label
 * @param {unknown[]} values
 */
function labelled(label, values) {
  return values.length > 0 ? `${label}: ${format(...values)}` : label;
}
