/** @import { Files, Runtime } from "../../types.js" */
import { LIMITS } from "../../limits.js";
import { isEndOfCallStack, Meter } from "../meter.js";

const SIGINT = 2;
/** This pause lets the handler of one signal end before the next signal comes. */
const SIGNAL_MILLIS = 20;
const WASM_PAGE_BYTES = 65_536;

/**
 * Starts CPython, as Pyodide builds it. One interpreter serves all runs, since starting it takes seconds.
 * @param {Files} files
 * @returns {Promise<Runtime>}
 */
export async function start(files) {
  limitMemory();
  const { loadPyodide } = await files.module("pyodide/pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: files.address("pyodide/"),
    createPyodideModule: (await files.module("pyodide/pyodide.asm.mjs")).default,
  });

  let meter = new Meter(Infinity);
  const streamTo = (/** @type {1 | 2} */ descriptor) => ({
    write(/** @type {Uint8Array} */ bytes) {
      meter.write(descriptor, bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(streamTo(1));
  pyodide.setStderr(streamTo(2));
  let nextSignal = 0;
  // The interpreter polls this buffer for a signal. With a getter, no second thread is needed to set it.
  pyodide.setInterruptBuffer({
    get 0() {
      if (!meter.mustStop || performance.now() < nextSignal) return 0;
      nextSignal = performance.now() + SIGNAL_MILLIS;
      return SIGINT;
    },
    set 0(_handled) {},
  });

  const harness = pyodide.toPy({});
  pyodide.runPython(await files.text("inside/python/harness.py"), { globals: harness, filename: "<harness>" });
  const [compileProgram, runProgram] = [harness.get("compile_program"), harness.get("run_program")];

  return {
    async compile(source) {
      return JSON.parse(compileProgram(source));
    },

    async run({ input, withFile, timeLimit }) {
      meter = new Meter(timeLimit);
      try {
        return meter.finish(JSON.parse(runProgram(input, withFile)));
      } catch (error) {
        // The harness catches every Python exception, so an error here means that the interpreter is broken.
        if (/MemoryError/.test(String(error))) meter.ending = "OUT_OF_MEMORY";
        const ending = isEndOfCallStack(error) ? "OUT_OF_STACK" : "RUNTIME_FAILED";
        return { ...meter.finish({ ending, exitCode: 1, error: { message: String(error) } }), spent: true };
      } finally {
        meter = new Meter(Infinity);
      }
    },
  };
}

/**
 * Holds Pyodide's memory to our limit, or it could grow to 4 GB. When growth is refused, Python raises a MemoryError.
 */
function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > LIMITS.memoryBytes) throw new RangeError("Memory limit");
    return grow.call(this, pages);
  };
}
