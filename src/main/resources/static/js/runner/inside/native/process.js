/** @import { BrowserLimit } from "../../types.js" */
/** @import { Meter } from "../meter.js" */
import { isEndOfCallStack } from "../meter.js";

/**
 * @typedef {{ message: string, stack: string }} Incident
 * @typedef {{ exitCode: number, error?: Incident, fault?: Incident, limit?: BrowserLimit }} Outcome
 */

const FOLDER = "work";
/** As a shell reports a process that aborted. */
const ABORTED = 134;

class Stopped extends Error {}
class EndOfStack extends Error {}

/**
 * Runs a compiled program once, in a new instance.
 *
 * @param {any} shim the WASI library
 * @param {WebAssembly.Module} module
 * @param {string} input
 * @param {Meter} meter
 * @returns {Promise<Outcome>}
 */
export async function runProcess(shim, module, input, meter) {
  const wasi = new shim.WASI(["main"], [], descriptors(shim, input, meter), { debug: false });
  /** @type {Incident | undefined} */
  let fault;
  const host = {
    report_fault(/** @type {number} */ message) {
      fault ??= { message: stringAt(wasi.inst.exports.memory, message), stack: new Error().stack ?? "" };
    },
    check_limits: () => stopIfDue(meter),
    end_of_memory() {
      meter.ending = "MEMORY_LIMIT";
      throw new Stopped();
    },
    end_of_stack() {
      throw new EndOfStack();
    },
  };
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi.wasiImport, host });
  try {
    const exitCode = wasi.start(instance);
    return { exitCode, fault };
  } catch (error) {
    if (error instanceof EndOfStack || isEndOfCallStack(error)) {
      return fault ? { exitCode: ABORTED, fault } : { exitCode: ABORTED, limit: { code: "CALL_STACK" } };
    }
    const { message, stack = "" } = /** @type {Error} */ (error);
    return { exitCode: ABORTED, fault, error: { message: message.replace(/^unreachable.*/, "aborted"), stack } };
  }
}

/**
 * The standard streams, and a working folder in which any file that the program expects to find holds the input.
 *
 * @param {any} shim
 * @param {string} input
 * @param {Meter} meter
 */
function descriptors({ ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, wasi }, input, meter) {
  const openInput = () => new OpenFile(new File(new TextEncoder().encode(input)));
  const streamTo = (/** @type {1 | 2} */ descriptor) =>
    new ConsoleStdout((/** @type {Uint8Array} */ bytes) => {
      meter.write(descriptor, bytes);
      stopIfDue(meter);
    });
  const root = new PreopenDirectory("/", new Map([[FOLDER, new Directory(new Map())]]));
  const open = root.path_open.bind(root);
  root.path_open = (/** @type {number} */ flags, /** @type {string} */ path, /** @type {unknown[]} */ ...rest) => {
    const opened = open(flags, path, ...rest);
    const holdsInput = path === "dev/stdin" || path.startsWith(`${FOLDER}/`);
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
