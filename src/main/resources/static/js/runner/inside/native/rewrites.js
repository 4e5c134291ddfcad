/** @typedef {{ error: string, unless?: string, code: string, replacement: string }} Rewrite Dialect.java describes it. */

/**
 * Changes the lines that g++ accepts and Clang refuses. Dialect.java does the same for the `check` command.
 * @param {string} source
 * @param {string} errors Clang's errors about the source
 * @param {Rewrite[]} rewrites
 */
export function rewrite(source, errors, rewrites) {
  const lines = source.split("\n");
  for (const [, number, message] of errors.matchAll(/^main\.cpp:(\d+):\d+: error: (.*)/gm)) {
    const index = Number(number) - 1;
    for (const { error, unless, code, replacement } of rewrites) {
      const found = RegExp(error).exec(message);
      if (!found || !(index in lines) || (unless && RegExp(unless).test(source))) continue;
      const [, name = ""] = found;
      const pattern = RegExp(code.replaceAll("NAME", name), "g");
      lines[index] = lines[index].replace(pattern, replacement.replaceAll("NAME", name));
    }
  }
  return lines.join("\n");
}
