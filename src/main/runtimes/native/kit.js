// Makes what every compilation of C or C++ in the page needs, so that no browser has to.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const words = (/** @type {string} */ text) => text.trim().split(/\s+/);
const read = (/** @type {string} */ name) => fs.readFileSync(new URL(name, import.meta.url), "utf8");

/** The `check` command compiles with the same files. */
export const SHARED_FILES = ["dialect.json", "include/bits/stdc++.h"].map(
  (name) => new URL(`../../resources/toolchain/${name}`, import.meta.url),
);

/** checks.c has the functions that these call. The driver knows no address sanitizer for WASI; the compiler does. */
const CHECKS = words(`
  -gline-tables-only -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -fsanitize=array-bounds,bool,integer-divide-by-zero,null,return,shift,signed-integer-overflow
  -fsanitize-coverage=bb,no-prune,trace-pc -fsanitize-ignorelist=unchecked -fsanitize-coverage-ignorelist=unchecked
  -Xclang -fsanitize=address -Xclang -fsanitize-recover=address -Xclang -fsanitize-address-use-after-return=never
  -mllvm -asan-mapping-offset=0 -mllvm -asan-instrumentation-with-call-threshold=0
  -mllvm -asan-instrument-dynamic-allocas=0`);

const TARGET = words("-Iinclude -fno-exceptions -D_WASI_EMULATED_PROCESS_CLOCKS -ferror-limit=100");

/**
 * @param {string} modules the folder in which the compiler is installed
 * @returns {Promise<Record<string, string | Uint8Array>>} the kit's files
 */
export async function makeKit(modules) {
  const { commands } = await import(pathToFileURL(path.join(modules, "@yowasp/clang/gen/bundle.js")).href);
  await commands.clang(null, {}, { fetchProgress() {} });
  const [dialect, allHeaders] = SHARED_FILES.map((file) => fs.readFileSync(file, "utf8"));
  const { options: ofTheJudge, clangOptions, c, cpp, rewrites } = JSON.parse(dialect);
  const options = [...ofTheJudge, ...clangOptions, ...CHECKS, ...TARGET];
  const tree = {
    unchecked: "src:/usr/*\n",
    "start.h": "#include <iostream>\n",
    include: { __assertion_handler: read("assertion-handler.h"), bits: { "stdc++.h": allHeaders } },
  };

  /** @param {string[]} args */
  async function clang(args) {
    const inputs = { ...tree, "checks.c": read("checks.c") };
    return (await commands.clang([...args, "-o", "out"], inputs, { decodeASCII: false })).out;
  }

  // Reading <iostream> would be most of a compilation. A precompiled header fits only the options that it was made with.
  const precompiling = "-xc++-header start.h -fpch-instantiate-templates -Xclang -fno-pch-timestamp";
  return {
    "kit/kit.json": JSON.stringify({ options, tree, c, cpp, rewrites }),
    "kit/checks.o": await clang(words("-O2 -c checks.c")),
    "kit/iostream.pch": await clang([...options, ...cpp[0].options, ...words(precompiling)]),
  };
}
