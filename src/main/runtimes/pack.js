// Usage: node pack.js FOLDER
// Fills FOLDER with the runtimes as the page fetches them: each file gzipped, in a folder named for this version of
// them all, and runtimes.json, which lists them. It does nothing if FOLDER already holds this version.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { builtinModules, createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { makeKit, SHARED_FILES } from "./native/kit.js";
import { noticesOf } from "./notices.js";

/** The files of each runtime, below node_modules. */
const RUNTIMES = {
  pyodide: /^pyodide\/(pyodide\.mjs|pyodide\.asm\.(mjs|wasm)|pyodide-lock\.json|python_stdlib\.zip)$/,
  clang: /^(@yowasp\/clang\/gen\/.+|@bjorn3\/browser_wasi_shim\/dist\/.+\.js)$/,
  quickjs: /^(quickjs-emscripten-core|@jitl\/[^/]+)\/dist\/.+\.(mjs|wasm)$/,
};
const NPM_FILES = ["package.json", "package-lock.json", ".npmrc"];
const NPM_TIMEOUT_MILLIS = 600_000;

const here = path.dirname(fileURLToPath(import.meta.url));
const target = path.resolve(process.argv[2]);
const manifestFile = path.join(target, "runtimes.json");
const ownFiles = filesIn(here).filter((name) => !name.startsWith("node_modules/"));
const version = [...ownFiles.map((name) => path.join(here, name)), ...SHARED_FILES]
  .reduce((hash, file) => hash.update(fs.readFileSync(file)), createHash("sha256"))
  .digest("hex")
  .slice(0, 12);

if (!fs.existsSync(manifestFile) || !fs.existsSync(path.join(target, version))) {
  fs.rmSync(target, { recursive: true, force: true });
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "snake-runtimes-"));
  try {
    await pack(install(scratch));
  } catch (error) {
    process.stderr.write(`${error}\n`);
    process.exitCode = 1;
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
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
  fs.writeFileSync(path.join(target, "notices.txt"), noticesOf(modules));
  // Written last, so that a build that is cut short offers no runtime.
  fs.writeFileSync(manifestFile, JSON.stringify(manifest));
}

/** By these the page tells what only it lacks from a name that is mistyped. */
function nodeMembers() {
  const require = createRequire(import.meta.url);
  const partlyProvided = ["console", "fs", "os", "path", "process", "readline", "util"];
  return {
    ...Object.fromEntries(builtinModules.map((name) => [name, []])),
    ...Object.fromEntries(partlyProvided.map((name) => [name, Object.keys(require(name))])),
    Buffer: Object.keys(Buffer),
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
  fs.mkdirSync(path.dirname(path.join(target, address)), { recursive: true });
  fs.writeFileSync(path.join(target, address), compressed);
  return { name, address, bytes: compressed.length };
}
