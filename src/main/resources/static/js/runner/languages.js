/** @import { Language } from "./types.js" */

/** @type {Language[]} The page can run these languages. */
export const LANGUAGES = ["python", "c", "cpp", "javascript"];

const COMMENTS = /\/\*[^]*?\*\/|"""[^]*?"""|'''[^]*?'''|(?:^|(?<=[;{}]))[ \t]*\/\/.*|^[ \t]*#(?![ \t]*include).*/gm;

/** Each pattern is typical of one language and rare in the others. The language with the most matches is chosen. */
const SIGNS = {
  c: [/^\s*#\s*include\s*[<"]/m, /\b(?:int|void)\s+main\s*\((?!\s*String)/, /\bscanf\s*\(|\bcin\s*>>/, /\bstd::\w+ *</],
  other: [
    /\bfun\s+main\s*\(|\breadLine\(\)!!|\breadln\(\)/,
    /\bfn\s+main\s*\(|\blet\s+mut\s/,
    /^package\s+main\s*$|\bfunc\s+\w+\s*\(/m,
    /^\s*(?:using\s+System|use\s+std|import\s+Foundation)\b|^<\?php/m,
    /\bConsole\.(?:Write|Read)|\bfmt\.\w+\(|\bprintln!|\breadLine\(\)!/,
    /\bgets\.\w|^\s*puts\s+\w/m,
    /^\s*end\s*$|^\s*val\s+\w+/m,
  ],
  java: [/^\s*import\s+java\..*;/m, /\bvoid\s+main\s*\(\s*(?:final\s+)?String/, /\bSystem\.(?:out|in)\b/],
  javascript: [
    /\brequire\s*\(\s*["'`]|^\s*import\s.+\sfrom\s+["']/m,
    /\bconsole\.\w+\s*\(/,
    /\bprocess\.(?:std|exit)|\breadFileSync\b/,
    /^\s*(?:const|let|var)\s+(?:\w+\s*[=;,]|[[{])|\bfunction\s*\w*\s*\(/m,
  ],
  python: [
    /^\s*(?:from\s+[\w.]+\s+import\s|import\s+\w+(?:\s*,\s*\w+)*\s*$)/m,
    /^\s*(?:def|for|while|if|elif)\b.*:\s*$/m,
    /(?<![.\w])input\s*\(\s*\)|\bsys\.stdin\b|\bopen\(0/,
    /(?<![.\w])print\s*\(/,
  ],
};

const CPP_SIGNS = [
  /^\s*#\s*include\s*<\s*(?:\w+|bits\/.+)\s*>/m,
  /\busing\s+namespace\b|::|\bcin\s*>>|\bcout\s*<</,
  /\b(?:class\s+\w+\s*\{|template\s*<|nullptr\b|new\s+\w+\s*[[(])/,
  /\b(?:int|char|bool|auto)\s*&\s*\w+\s*[,):=]/,
  // C must write "struct" before a structure's name, unless it has a typedef, so a bare name is a sign of C++.
  /(?<!typedef\s+)\bstruct\s+(\w+)\s*\{[^]*?(?<!struct\s+)\b\1[\s*]+\w/,
];

/**
 * @param {string} source
 * @returns {Language | "java" | "other" | null} null if the source shows no sign of any language
 */
export function detectLanguage(source) {
  const code = source.replace(COMMENTS, "");
  const [best] = Object.entries(SIGNS)
    .map(([language, signs]) => ({ language, score: signs.filter((sign) => sign.test(code)).length }))
    .sort((one, other) => other.score - one.score);
  if (best.score === 0) return null;
  if (best.language === "c" && (CPP_SIGNS.some((sign) => sign.test(code)) || usesBuiltInBool(source, code))) {
    return "cpp";
  }
  return /** @type {Language | "java" | "other"} */ (best.language);
}

/**
 * @param {string} source
 * @param {string} code the source without comments and macros
 */
function usesBuiltInBool(source, code) {
  return (
    /\b(?:bool|true)\b/.test(code) && !/stdbool\.h|\b(?:typedef|define|enum)\b[^;]*?\b(?:bool|true)\b/.test(source)
  );
}
