/** @import { Ending } from "../../types.js" */
/** @import { Meter } from "../meter.js" */
import { isEndOfCallStack, isJustANumber } from "../meter.js";

/**
 * @typedef {{ message: string, stack: string }} Incident
 * @typedef {{ exitCode: number, error?: Incident, fault?: Incident, ending?: Ending, answerIsInAFile?: boolean }} Outcome
 */

const FOLDER = "work";
/** A shell reports these codes for the signals that would end the process on an online judge. */
const EXIT_CODES = { abort: 134, arithmetic: 136, segmentation: 139 };

class Stopped extends Error {}
class EndOfStack extends Error {}

/**
 * Runs a compiled program once, in a new instance.
 *
 * @param {any} shim the WASI library
 * @param {WebAssembly.Module} module
 * @param {{ input: string, withFile: boolean }} run
 * @param {Meter} meter
 * @returns {Promise<Outcome>}
 */
export async function runProcess(shim, module, run, meter) {
  const folder = new shim.Directory(new Map());
  const wasi = new shim.WASI(["main"], [], descriptors(shim, run, folder, meter), { debug: false });
  /** @type {Incident | undefined} */
  let fault;
  const host = {
    report_fault(/** @type {number} */ message) {
      fault ??= { message: stringAt(wasi.inst.exports.memory, message), stack: new Error().stack ?? "" };
    },
    check_limits: () => stopIfDue(meter),
    end_of_memory() {
      meter.ending = "OUT_OF_MEMORY";
      throw new Stopped();
    },
    end_of_stack() {
      throw new EndOfStack();
    },
  };
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi.wasiImport, host });
  try {
    const exitCode = wasi.start(instance);
    const texts = [...folder.contents.values()].map(({ data }) => new TextDecoder().decode(data));
    return { exitCode, fault, answerIsInAFile: texts.some(isJustANumber) };
  } catch (error) {
    const { message, stack = "" } = /** @type {Error} */ (error);
    if (error instanceof EndOfStack || isEndOfCallStack(error)) {
      // After a fault, the stack may be damaged rather than full.
      const ending = fault ? "EXITED" : "OUT_OF_STACK";
      return { ending, exitCode: EXIT_CODES.segmentation, fault, error: { message: "stack overflow", stack } };
    }
    if (/^unreachable/i.test(message))
      return { exitCode: EXIT_CODES.abort, fault, error: { message: "aborted", stack } };
    const exitCode = /zero|overflow|unrepresentable/.test(message) ? EXIT_CODES.arithmetic : EXIT_CODES.segmentation;
    return { exitCode, fault, error: { message, stack } };
  }
}

/**
 * Opens the standard streams and the working folder. With `withFile`, any file that the program expects holds the
 * input.
 * @param {any} shim
 * @param {{ input: string, withFile: boolean }} run
 * @param {any} folder
 * @param {Meter} meter
 */
function descriptors({ ConsoleStdout, File, OpenFile, PreopenDirectory, wasi }, { input, withFile }, folder, meter) {
  const openInput = () => new OpenFile(new File(new TextEncoder().encode(input)));
  const streamTo = (/** @type {1 | 2} */ descriptor) =>
    new ConsoleStdout((/** @type {Uint8Array} */ bytes) => {
      meter.write(descriptor, bytes);
      stopIfDue(meter);
    });
  const root = new PreopenDirectory("/", new Map([[FOLDER, folder]]));
  const open = root.path_open.bind(root);
  root.path_open = (/** @type {number} */ flags, /** @type {string} */ path, /** @type {unknown[]} */ ...rest) => {
    const opened = open(flags, path, ...rest);
    const holdsInput = path.endsWith("dev/stdin") || (withFile && path.startsWith(`${FOLDER}/`));
    return opened.ret !== wasi.ERRNO_SUCCESS && holdsInput ? { ret: wasi.ERRNO_SUCCESS, fd_obj: openInput() } : opened;
  };
  return [openInput(), streamTo(1), streamTo(2), root];
}

/** @param {Meter} meter */
function stopIfDue(meter) {
  if (meter.mustStop) throw new Stopped();
}

/**
 * @param {WebAssembly.Memory} memory
 * @param {number} address
 */
function stringAt(memory, address) {
  const bytes = new Uint8Array(memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))).trim();
}
