/** @import { Files, ProgramError, Runtime } from "../../types.js" */
/** @import { Incident } from "./process.js" */
import { Meter } from "../meter.js";
import { Compiler } from "./compiler.js";
import { runProcess } from "./process.js";

/** A stack trace keeps this many frames, because a trap may lie that deep within the library. */
const FRAMES = 30;
const CODE_SECTION = 10;
const HEADER_BYTES = 8;

/**
 * Starts the runtime for C and C++, which compiles them to WebAssembly for WASI.
 * @param {Files} files
 * @returns {Promise<Runtime>}
 */
export async function start(files) {
  Object.assign(Error, { stackTraceLimit: FRAMES });
  const shim = await files.module("@bjorn3/browser_wasi_shim/dist/index.js");
  const compiler = await Compiler.load(files);
  /** @type {{ wasm: Uint8Array, module: WebAssembly.Module, lines: Map<string, number | undefined> }} */
  let program;

  /**
   * @param {Incident} incident
   * @returns {Promise<ProgramError>}
   */
  async function locate({ message, stack }) {
    const { wasm, lines } = program;
    const frames = [...stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)];
    const offsets = frames.map(([, offset]) => Number(offset) - startOfCode(wasm));
    const key = offsets.join();
    if (offsets.length > 0 && !lines.has(key)) lines.set(key, await compiler.lineAt(wasm, offsets));
    return { message, line: lines.get(key) };
  }

  return {
    async compile(source, language) {
      const { wasm, ...compilation } = await compiler.compile(source, language === "c" ? "c" : "cpp");
      if (wasm) program = { wasm, module: await WebAssembly.compile(wasm.slice()), lines: new Map() };
      return compilation;
    },

    async run({ timeLimit, ...run }) {
      const meter = new Meter(timeLimit);
      const { error, fault, ...outcome } = await runProcess(shim, program.module, run, meter);
      const crash = meter.ending === "EXITED" ? error : undefined;
      return meter.finish({ ...outcome, error: crash && (await locate(crash)), fault: fault && (await locate(fault)) });
    },
  };
}

/**
 * Finds the start of the code section. Debug information counts offsets from it, but a browser counts them from the
 * start of the file.
 * @param {Uint8Array} wasm
 */
function startOfCode(wasm) {
  for (let position = HEADER_BYTES; ;) {
    const section = wasm[position++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = wasm[position] >= 0x80;
      size |= (wasm[position++] & 0x7f) << shift;
    }
    if (section === CODE_SECTION) return position;
    position += size;
  }
}
