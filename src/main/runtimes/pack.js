// Usage: node pack.js FOLDER CACHE
// Fills FOLDER with the runtimes as the page fetches them: each file gzipped, in a folder named for this version of
// them all, and runtimes.json, which lists them. Each version is packed once, and kept in CACHE.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { EventEmitter } from "node:events";
import fs from "node:fs";
import { builtinModules, createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { makeKit, SHARED_FILES } from "./native/kit.js";
import { noticesOf } from "./notices.js";

/** Lists the files of each runtime, below node_modules. */
const RUNTIMES = {
  pyodide: /^pyodide\/(pyodide\.mjs|pyodide\.asm\.(mjs|wasm)|pyodide-lock\.json|python_stdlib\.zip)$/,
  clang: /^(@yowasp\/clang\/gen\/.+|@bjorn3\/browser_wasi_shim\/dist\/.+\.js)$/,
  quickjs: /^(quickjs-emscripten-core|@jitl\/[^/]+)\/dist\/.+\.(mjs|wasm)$/,
};
const NPM_FILES = ["package.json", "package-lock.json", ".npmrc"];
const NPM_TIMEOUT_MILLIS = 600_000;

const here = path.dirname(fileURLToPath(import.meta.url));
const [target, cache] = process.argv.slice(2);
const ownFiles = filesIn(here).filter((name) => !name.startsWith("node_modules/"));
const version = [...ownFiles.map((name) => path.join(here, name)), ...SHARED_FILES]
  .reduce((hash, file) => hash.update(fs.readFileSync(file)), createHash("sha256"))
  .digest("hex")
  .slice(0, 12);
const packed = path.join(cache, version);
const unfinished = `${packed}-${process.pid}`;

fs.rmSync(target, { recursive: true, force: true });
try {
  if (!fs.existsSync(packed)) await packIntoCache();
  fs.cpSync(packed, target, { recursive: true });
} catch (error) {
  process.stderr.write(`${error}\n`);
  process.exitCode = 1;
}

/** A version gets its name in the cache only when it is whole, since a build may be cut short or run beside another. */
async function packIntoCache() {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "snake-runtimes-"));
  try {
    await pack(install(scratch));
    if (!fs.existsSync(packed)) fs.renameSync(unfinished, packed);
  } finally {
    for (const folder of [scratch, unfinished]) fs.rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * @param {string} folder
 * @returns {string} its node_modules
 */
function install(folder) {
  for (const name of NPM_FILES) fs.copyFileSync(path.join(here, name), path.join(folder, name));
  execSync("npm ci --ignore-scripts --no-audit --no-fund --loglevel=error", {
    cwd: folder,
    stdio: "inherit",
    timeout: NPM_TIMEOUT_MILLIS,
  });
  return path.join(folder, "node_modules");
}

/** @param {string} modules */
async function pack(modules) {
  const installed = filesIn(modules);
  const manifest = Object.fromEntries(
    Object.entries(RUNTIMES).map(([runtime, pattern]) => [
      runtime,
      installed
        .filter((name) => pattern.test(name))
        .map((name) => store(name, fs.readFileSync(path.join(modules, name)))),
    ]),
  );
  manifest.clang.push(...Object.entries(await makeKit(modules)).map(([name, content]) => store(name, content)));
  manifest.quickjs.push(store("node-members.json", JSON.stringify(nodeMembers())));
  fs.writeFileSync(path.join(unfinished, "notices.txt"), noticesOf(modules));
  fs.writeFileSync(path.join(unfinished, "runtimes.json"), JSON.stringify(manifest));
}

/** @param {{ prototype: object }} type */
function methodsOf({ prototype }) {
  return Object.entries(prototype).flatMap(([name, value]) => (typeof value === "function" ? [name] : []));
}

/** Lists the members of Node's modules, so that the page can tell one that it lacks from a mistyped name. */
function nodeMembers() {
  const require = createRequire(import.meta.url);
  const partlyProvided = ["console", "fs", "os", "path", "process", "readline", "util"];
  return {
    ...Object.fromEntries(builtinModules.map((name) => [name, []])),
    ...Object.fromEntries(partlyProvided.map((name) => [name, Object.keys(require(name))])),
    Buffer: Object.keys(Buffer),
    "process.stdin": [Readable, EventEmitter].flatMap(methodsOf),
  };
}

/** @param {string} folder */
function filesIn(folder) {
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile())
    .map((name) => name.replaceAll(path.sep, "/"))
    .sort();
}

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function store(name, content) {
  const address = `${version}/${name}.gz`;
  const compressed = gzipSync(content);
  fs.mkdirSync(path.dirname(path.join(unfinished, address)), { recursive: true });
  fs.writeFileSync(path.join(unfinished, address), compressed);
  return { name, address, bytes: compressed.length };
}
