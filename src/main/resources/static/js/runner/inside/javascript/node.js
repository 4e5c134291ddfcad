// This module runs inside QuickJS before the program, and gives it the globals and modules of Node.js that solutions
// use. If the program asks for any other part of Node.js, the run ends as a limit of the browser.
import { createConsole } from "./console.js";
import { format, inspect } from "./format.js";
import { bufferOf, createInterface, inputFiles, inputStream } from "./input.js";

/**
 * @typedef {object} Host
 * @property {string} input
 * @property {boolean} withFile
 * @property {(text: string) => void} writeFile
 * @property {(module: string, member?: string) => boolean} isInNode
 * @property {(descriptor: number, text: string) => void} write
 * @property {(exitCode: number) => void} exit
 * @property {(message: string, stack?: string) => void} lack
 */

/** @type {Host} */
const host = Reflect.get(globalThis, "host");
Reflect.deleteProperty(globalThis, "host");

const FOLDER = "/work";
const LACKING_GLOBALS = ["Intl", "TextDecoder", "TextEncoder", "URL", "WebAssembly", "fetch", "setInterval"];

/** @type {{ due: number, task: () => void }[]} Time jumps from one task to the next, so no timer really waits. */
let tasks = [];
let now = 0;
/** @type {unknown[]} */
const unhandled = [];

/** @returns {boolean} whether there was a task to run */
export function runNextTask() {
  if (unhandled.length > 0) throw unhandled[0];
  const next = tasks.shift();
  if (!next) {
    host.exit(process.exitCode ?? 0);
    return false;
  }
  now = next.due;
  next.task();
  return true;
}

/**
 * @param {(...args: any[]) => unknown} callback
 * @param {number} [delay]
 * @param {unknown[]} args
 */
function later(callback, delay = 0, ...args) {
  const timer = { due: now + delay, task: () => watch(callback(...args)) };
  tasks = [...tasks, timer].sort((one, other) => one.due - other.due);
  return timer;
}

/**
 * Watches a callback's result for a rejected promise, because the engine does not report unhandled rejections.
 * @param {unknown} result
 */
function watch(result) {
  if (result instanceof Promise) result.catch((error) => unhandled.push(error));
}

/**
 * @param {string} name
 * @returns {never}
 */
function lack(name) {
  const error = new Error(`${name} is not available in the browser`);
  host.lack(error.message, error.stack);
  throw error;
}

/**
 * @template {object} T
 * @param {string} name
 * @param {T} members
 * @returns {T} the members, plus a function that ends the run for each other member that Node.js has
 */
function partOf(name, members) {
  return new Proxy(members, {
    get: (target, key) =>
      key in target || typeof key === "symbol" || !host.isInNode(name, key)
        ? Reflect.get(target, key)
        : () => lack(`${name}.${key}`),
  });
}

/** @param {number} descriptor */
function outputStream(descriptor) {
  return { fd: descriptor, write: (/** @type {unknown} */ data) => (host.write(descriptor, String(data)), true) };
}

/**
 * @param {number | string} file
 * @param {unknown} data
 */
function writeFile(file, data) {
  if (file === 1 || file === "/dev/stdout") host.write(1, String(data));
  else if (file === 2 || file === "/dev/stderr") host.write(2, String(data));
  else host.writeFile(String(data));
}

const process = partOf("process", {
  platform: "linux",
  argv: ["node", `${FOLDER}/main.js`],
  env: {},
  /** @type {number | undefined} */
  exitCode: undefined,
  stdin: partOf("process.stdin", inputStream(host.input, later, watch)),
  stdout: outputStream(1),
  stderr: outputStream(2),
  cwd: () => FOLDER,
  nextTick: (/** @type {() => void} */ callback) => watch(Promise.resolve().then(callback)),
  exit(/** @type {number | undefined} */ exitCode) {
    host.exit(exitCode ?? process.exitCode ?? 0);
    throw new Error("The program has exited");
  },
});

const files = inputFiles(host, FOLDER, () => inputStream(host.input, later, watch));
const join = (/** @type {string[]} */ ...parts) => parts.join("/");

/** @type {Record<string, object>} */
const MODULES = {
  fs: partOf("fs", { ...files, writeSync: writeFile, writeFileSync: writeFile }),
  os: partOf("os", { EOL: "\n", platform: () => process.platform }),
  path: partOf("path", { join, resolve: join, dirname: () => FOLDER, sep: "/" }),
  readline: partOf("readline", { createInterface: (/** @type {any} */ from) => createInterface(from, watch) }),
  util: partOf("util", { format, inspect }),
  console: partOf("console", createConsole(process.stdout, process.stderr)),
  process,
};

const module = { exports: {} };

/** @param {string} specifier */
function require(specifier) {
  const name = specifier.replace(/^node:/, "");
  if (!host.isInNode(name)) throw new Error(`Cannot find module '${specifier}'`);
  return MODULES[name] ?? lack(name);
}

for (const name of LACKING_GLOBALS) {
  Object.defineProperty(globalThis, name, { get: () => lack(name), configurable: true });
}
Object.assign(globalThis, {
  global: globalThis,
  require: Object.assign(require, { main: module }),
  module,
  exports: module.exports,
  __dirname: FOLDER,
  __filename: process.argv[1],
  process,
  console: MODULES.console,
  Buffer: partOf("Buffer", { from: bufferOf, concat: (/** @type {unknown[]} */ parts) => bufferOf(parts.join("")) }),
  performance: { now: Date.now },
  structuredClone: clone,
  setTimeout: later,
  setImmediate: (/** @type {() => void} */ callback) => later(callback),
  clearTimeout: (/** @type {unknown} */ timer) => void (tasks = tasks.filter((other) => other !== timer)),
  queueMicrotask: process.nextTick,
});

/**
 * @param {any} value
 * @returns {any}
 */
function clone(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone);
  if (value instanceof Map) return new Map(clone([...value]));
  if (value instanceof Set) return new Set(clone([...value]));
  if (ArrayBuffer.isView(value)) return /** @type {Uint8Array} */ (value).slice();
  return Object.fromEntries(clone(Object.entries(value)));
}
