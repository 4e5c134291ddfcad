// Writes the command with which a solver checks a program on their own computer.

/** @type {Record<string, { usual: string, ending: RegExp } | undefined>} */
const FILES = {
  python: { usual: "solution.py", ending: /\.py$/i },
  c: { usual: "solution.c", ending: /\.c$/i },
  cpp: { usual: "solution.cpp", ending: /\.(cpp|cc|cxx)$/i },
  javascript: { usual: "solution.js", ending: /\.[cm]?js$/i },
  java: { usual: "Main.java", ending: /\.java$/i },
};
const PUBLIC_CLASS = /\bpublic\s+(?:final\s+)?class\s+([\p{L}\d_]+)/u;

/**
 * @param {{ language: string | null, text: string, fileName?: string }} program
 * @param {string} pageUrl where the report's link is to lead
 */
export function checkLine({ language, text, fileName = "" }, pageUrl) {
  const file = FILES[language ?? "java"];
  const publicClass = language === "java" ? PUBLIC_CLASS.exec(text)?.[1] : undefined;
  const usual = publicClass ? `${publicClass}.java` : file?.usual;
  const target = (file?.ending.test(fileName) && asOneWord(fileName)) || usual || "-- ./solution";
  const address = asOneWord(pageUrl);
  return `java -jar snake-checker.jar check ${address ? `--page-url ${address} ` : ""}${target}`;
}

/**
 * @param {string} text
 * @returns {string | undefined} nothing if sh, PowerShell and cmd.exe would not all take it as it is
 */
function asOneWord(text) {
  if (/^[\p{L}\d_][\p{L}\d_.:/-]*$/u.test(text)) return text;
  return /^[\p{L}\d_([][\p{L}\p{M}\d_.:/ ()[\]+,=~#-]*$/u.test(text) ? `"${text}"` : undefined;
}
