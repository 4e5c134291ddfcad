/** @import { BrowserLimit, Compilation, Files } from "../../types.js" */
/** @import { Rewrite } from "./rewrites.js" */
import { LIMITS } from "../../limits.js";
import { rewrite } from "./rewrites.js";

/**
 * @typedef {"c" | "cpp"} NativeLanguage
 * @typedef {{ options: string[], mayCure: string }} Standard
 * @typedef {object} Kit The build makes this with kit.js. Dialect.java describes the standards and rewrites.
 * @property {string[]} options
 * @property {object} tree
 * @property {Standard[]} c
 * @property {Standard[]} cpp
 * @property {Rewrite[]} rewrites
 * @typedef {{ files?: Record<string, Uint8Array>, printed: string }} ToolResult There are no files if the tool failed.
 */

const STACK_BYTES = 64 * 2 ** 20;
const MEMORY_BYTES = LIMITS.memoryBytes + 2 * STACK_BYTES;
const SHADOW_BYTES = MEMORY_BYTES / 8;

const LINKING = [
  "checks.o",
  "-lwasi-emulated-process-clocks",
  `-Wl,--no-stack-first,--global-base=${SHADOW_BYTES},-z,stack-size=${STACK_BYTES},--max-memory=${MEMORY_BYTES}`,
  ...["malloc", "calloc", "realloc", "free", "scanf"].map((name) => `-Wl,--wrap=${name}`),
];

/**
 * Clang must validate the system headers inside the precompiled one. Otherwise it leaves each of them open, and WASI
 * allows only 128 open files.
 */
const PRECOMPILED = ["-include-pch", "iostream.pch", "-Xclang", "-fmodules-validate-system-headers"];
/** WASI's start-up code cannot call a `void main`, so it is changed to `int`. */
const VOID_MAIN = /\bvoid(?=\s+main\s*\()/;
const SHOWN_ERRORS = 5;
/** An online judge's GCC has these headers. Any other missing header is the program's own mistake. */
const HEADERS_OF_GCC =
  /'(ext\/rope|ext\/pb_ds\/(assoc_container|tree_policy)\.hpp|bits\/extc\+\+\.h|(x86|imm)intrin\.h)' file not found/;
const USES_IOSTREAM = /^\s*#\s*include\s*[<"](?:iostream|bits\/stdc\+\+\.h)[>"]/m;

/** Compiles C and C++ with a Clang that is itself compiled to WebAssembly. */
export class Compiler {
  #commands;
  #kit;

  /**
   * @param {any} commands
   * @param {Kit} kit
   */
  constructor(commands, kit) {
    this.#commands = commands;
    this.#kit = kit;
  }

  /** @param {Files} files */
  static async load(files) {
    const { commands } = await files.module("@yowasp/clang/gen/bundle.js");
    await commands.clang(null, {}, { fetchProgress() {} });
    const kit = JSON.parse(await files.text("kit/kit.json"));
    const built = {
      "checks.o": await files.bytes("kit/checks.o"),
      "iostream.pch": await files.bytes("kit/iostream.pch"),
    };
    return new Compiler(commands, { ...kit, tree: { ...kit.tree, ...built } });
  }

  /**
   * @param {string} source
   * @param {NativeLanguage} language
   * @returns {Promise<Compilation & { wasm?: Uint8Array }>}
   */
  async compile(source, language) {
    /** @type {string[]} */
    const complaints = [];
    for (const standard of this.#kit[language]) {
      if (!RegExp(standard.mayCure).test(complaints[0] ?? "")) continue;
      const { files, printed } = await this.#buildWithRewrites(source, language, standard);
      if (files) return { wasm: files.out };
      complaints.push(printed);
    }
    const [shortest] = complaints.sort((one, other) => one.length - other.length);
    const line = Number(/^main\.\w+:(\d+):\d+: (?:fatal )?error/m.exec(shortest)?.[1]) || linesIn(shortest).at(0);
    const message = shortest
      .split(/^(?=\S+ (?:fatal )?error: )/m, SHOWN_ERRORS)
      .join("")
      .trim();
    return { error: { message, line }, limit: limitBehind(shortest) };
  }

  /**
   * @param {Uint8Array} wasm
   * @param {number[]} offsets a call stack as offsets into the code section, the innermost first
   * @returns {Promise<number | undefined>} the innermost line of the program's own code
   */
  async lineAt(wasm, offsets) {
    const { printed } = await this.#run("symbolizer", ["--obj=out", ...offsets.map(String)], { out: wasm });
    return linesIn(printed).at(0);
  }

  /**
   * @param {string} source
   * @param {NativeLanguage} language
   * @param {Standard} standard
   * @returns {Promise<ToolResult>}
   */
  async #buildWithRewrites(source, language, standard) {
    const result = await this.#build(source, language, standard);
    const rewritten = result.files || language === "c" ? source : rewrite(source, result.printed, this.#kit.rewrites);
    return rewritten === source ? result : this.#buildWithRewrites(rewritten, language, standard);
  }

  /**
   * @param {string} source
   * @param {NativeLanguage} language
   * @param {Standard} standard
   */
  #build(source, language, standard) {
    const name = `main.${language}`;
    const fitsPrecompiled = standard === this.#kit.cpp[0] && USES_IOSTREAM.test(source);
    const options = [...this.#kit.options, ...standard.options, ...(fitsPrecompiled ? PRECOMPILED : [])];
    return this.#run(language === "c" ? "clang" : "clang++", [...options, name, ...LINKING, "-o", "out"], {
      [name]: language === "c" ? source.replace(VOID_MAIN, "int") : source,
    });
  }

  /**
   * @param {string} tool
   * @param {string[]} args
   * @param {Record<string, unknown>} inputs
   * @returns {Promise<ToolResult>}
   */
  async #run(tool, args, inputs) {
    const decoder = new TextDecoder();
    let printed = "";
    const print = (/** @type {Uint8Array | null} */ bytes) => {
      if (bytes) printed += decoder.decode(bytes, { stream: true });
    };
    const options = { stdout: print, stderr: print, decodeASCII: false };
    try {
      return { files: await this.#commands[tool](args, { ...this.#kit.tree, ...inputs }, options), printed };
    } catch (error) {
      if (error instanceof Error && "code" in error) return { printed };
      throw error;
    }
  }
}

/** @param {string} printed */
function linesIn(printed) {
  return [...printed.matchAll(/\bmain\.c(?:pp)?:([1-9]\d*)/g)].map(([, line]) => Number(line));
}

/**
 * @param {string} complaint
 * @returns {BrowserLimit | undefined}
 */
function limitBehind(complaint) {
  const [first = ""] = /error: .*/.exec(complaint) ?? [];
  if (/exceptions disabled/.test(first)) return "NO_EXCEPTIONS";
  // WASI lacks some functions that its headers declare.
  const lacksFunction = /WASI lacks|undefined symbol: (signal|[ls]\w+jmp|__(?:asan|ubsan|sanitizer)\w+)$/.test(first);
  if (lacksFunction || HEADERS_OF_GCC.test(first)) return "MISSING_FEATURE";
  return /maximum memory too small|Out of memory/.test(first) ? "RUNTIME_FAILED" : undefined;
}
