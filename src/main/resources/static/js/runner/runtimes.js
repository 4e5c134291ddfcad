/** @import { Language, Progress } from "./types.js" */
import { ApiError } from "../api.js";
import { words } from "../words/language.js";
import { LANGUAGES } from "./languages.js";

/**
 * @typedef {"pyodide" | "clang" | "quickjs"} RuntimeName
 * @typedef {{ name: string, address: string, bytes: number }} PackedFile
 * @typedef {{ main: string, files: Map<string, Blob> }} RuntimeFiles These are a sandbox's files and first module.
 */

/** @type {Record<Language, RuntimeName>} */
export const RUNTIME_OF = { python: "pyodide", c: "clang", cpp: "clang", javascript: "quickjs" };

/** Lists our own files of each runtime, the main module first. The sandbox cannot fetch them by itself. */
const OWN_FILES = {
  pyodide: ["python/runtime.js", "python/harness.py"],
  clang: ["native/runtime.js", "native/compiler.js", "native/rewrites.js", "native/process.js"],
  quickjs: [
    "javascript/runtime.js",
    "javascript/node.js",
    "javascript/input.js",
    "javascript/console.js",
    "javascript/table.js",
    "javascript/format.js",
  ],
};
const COMMON_FILES = ["inside/loader.js", "inside/meter.js", "limits.js"];

const TRIES = 2;
const TRIES_WHEN_BUSY = 10;
const PAUSE_MILLIS = 1_000;
const RUNTIMES_FOLDER = new URL("../../runtimes/", import.meta.url);

/** @returns {Promise<Partial<Record<Language, { bytes: number }>>>} the languages that this server has */
export async function availableRuntimes() {
  const manifest = await fetchManifest();
  return Object.fromEntries(
    LANGUAGES.flatMap((language) => {
      const packed = manifest[RUNTIME_OF[language]];
      return packed ? [[language, { bytes: sizeOf(packed) }]] : [];
    }),
  );
}

/**
 * @param {RuntimeName} runtime
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<RuntimeFiles>}
 */
export async function download(runtime, signal, onProgress) {
  const packed = (await fetchManifest(signal))[runtime];
  if (!packed) throw new ApiError(words().failedWith(404));
  const total = sizeOf(packed);
  let loaded = 0;
  onProgress({ stage: "download", loaded, total });

  const own = [...OWN_FILES[runtime].map((name) => `inside/${name}`), ...COMMON_FILES];
  /** @type {Map<string, Blob>} */
  const files = new Map();
  await Promise.all(
    own.map(async (name) =>
      files.set(name, await fetchAs((reply) => reply.blob(), new URL(name, import.meta.url), signal)),
    ),
  );
  // The files are fetched one at a time, because the service limits parallel downloads, and a whole classroom may start
  // at once.
  for (const { name, address, bytes } of packed) {
    const onBytes = (/** @type {number} */ soFar) => onProgress({ stage: "download", loaded: loaded + soFar, total });
    files.set(name, await fetchAs((reply) => unzip(reply, onBytes), new URL(address, RUNTIMES_FOLDER), signal));
    loaded += bytes;
  }
  return { main: own[0], files };
}

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<Partial<Record<RuntimeName, PackedFile[]>>>}
 */
function fetchManifest(signal) {
  return fetchAs((reply) => reply.json(), new URL("runtimes.json", RUNTIMES_FOLDER), signal);
}

/** @param {PackedFile[]} files */
function sizeOf(files) {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}

/**
 * @template T
 * @param {(reply: Response) => Promise<T>} read
 * @param {URL} address
 * @param {AbortSignal} [signal]
 */
async function fetchAs(read, address, signal) {
  for (let tries = 1; ; tries++) {
    const reply = await fetch(address, { signal }).catch(() => undefined);
    const content = reply?.ok ? await read(reply).catch(() => undefined) : undefined;
    if (content !== undefined) return content;
    const isBusy = reply?.status === 503;
    if (reply && !reply.ok && !isBusy) throw new ApiError(words().failedWith(reply.status));
    if (signal?.aborted || tries >= (isBusy ? TRIES_WHEN_BUSY : TRIES)) {
      throw new ApiError(isBusy ? words().busy : words().unreachable);
    }
    await new Promise((resume) => setTimeout(resume, PAUSE_MILLIS));
  }
}

/**
 * @param {Response} reply
 * @param {(soFar: number) => void} onBytes
 */
function unzip(reply, onBytes) {
  let soFar = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes((soFar += chunk.length));
      stream.enqueue(chunk);
    },
  });
  return new Response(reply.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).blob();
}
