/** @import { BrowserLimit, Compilation, Files } from "../../types.js" */
import { LIMITS } from "../../limits.js";

/**
 * @typedef {"c" | "cpp"} NativeLanguage
 * @typedef {{ options: string[], mayCure?: RegExp }} Dialect A later one is tried only for an error that it may cure.
 * @typedef {{ options: string[], tree: object }} Kit What src/main/runtimes/native/kit.js has made for every compilation.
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

/** @type {Record<NativeLanguage, Dialect[]>} */
const DIALECTS = {
  c: [{ options: ["-std=gnu11"] }, { options: ["-std=gnu2x"], mayCure: /'(?:bool|true|false|nullptr)'/ }],
  cpp: [
    { options: ["-std=gnu++17"] },
    // A global such as `size` or `array` collides with a name that only a newer standard, or only libc++, brings in.
    {
      options: ["-std=gnu++14", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"],
      mayCure: /ambiguous|redefinition|no template/,
    },
    { options: ["-std=gnu++14"], mayCure: /ambiguous/ },
    { options: ["-std=gnu++20"], mayCure: /no member named|C\+\+20|'auto' not allowed|'ranges'|'views'|no matching/ },
  ],
};

/** Unless Clang validates the precompiled headers, it leaves each open when it meets it again, and WASI allows 128. */
const PRECOMPILED = ["-include-pch", "iostream.pch", "-Xclang", "-fmodules-validate-system-headers"];
/** WASI's start-up code cannot call this. */
const VOID_MAIN = /\bvoid(?=\s+main\s*\()/;
const USES_IOSTREAM = /^\s*#\s*include\s*[<"](?:iostream|bits\/stdc\+\+\.h)[>"]/m;

/** Clang, itself compiled to WebAssembly. */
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
    const { options, tree } = JSON.parse(await files.text("kit/kit.json"));
    const built = {
      "checks.o": await files.bytes("kit/checks.o"),
      "iostream.pch": await files.bytes("kit/iostream.pch"),
    };
    return new Compiler(commands, { options, tree: { ...tree, ...built } });
  }

  /**
   * @param {string} source
   * @param {NativeLanguage} language
   * @returns {Promise<Compilation & { wasm?: Uint8Array }>}
   */
  async compile(source, language) {
    /** @type {string[]} */
    const complaints = [];
    for (const { options, mayCure } of DIALECTS[language]) {
      if (mayCure && !mayCure.test(complaints[0])) continue;
      const { files, printed } = await this.#build(source, language, options);
      if (files) return { wasm: files.out };
      complaints.push(printed);
    }
    const [shortest] = complaints.sort((one, other) => one.length - other.length);
    const line = Number(/^main\.\w+:(\d+):\d+: (?:fatal )?error/m.exec(shortest)?.[1]) || linesIn(shortest).at(0);
    const limit = limitBehind(shortest);
    return limit ? { limit: { ...limit, line } } : { compileError: { message: shortest.trim(), line } };
  }

  /**
   * @param {Uint8Array} wasm
   * @param {number[]} offsets into its code section: a call stack, the innermost first
   * @returns {Promise<number | undefined>} the innermost line of the program's own
   */
  async lineAt(wasm, offsets) {
    const { printed } = await this.#run("symbolizer", ["--obj=out", ...offsets.map(String)], { out: wasm });
    return linesIn(printed).at(0);
  }

  /**
   * @param {string} source
   * @param {NativeLanguage} language
   * @param {string[]} dialect
   */
  #build(source, language, dialect) {
    const name = `main.${language}`;
    const fitsPrecompiled = dialect === DIALECTS.cpp[0].options && USES_IOSTREAM.test(source);
    const options = [...this.#kit.options, ...dialect, ...(fitsPrecompiled ? PRECOMPILED : [])];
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
  const header = /'(.+)' file not found/.exec(first);
  if (header) return { code: "MISSING_MODULE", name: header[1] };
  if (/exceptions disabled/.test(first)) return { code: "CPP_EXCEPTIONS" };
  // WASI lacks some functions that its headers declare.
  const lacking = /WASI lacks|undefined symbol: (system|signal|[ls]\w+jmp|__(?:asan|ubsan|sanitizer)\w+)$/.exec(first);
  if (lacking) return { code: "MISSING_MODULE", name: lacking[1] ?? first };
  if (/maximum memory too small|Out of memory/.test(first)) return { code: "RUNTIME_FAILED", name: first };
  return undefined;
}
