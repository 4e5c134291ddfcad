// People keep notes in a game's text, such as a title, the expected answer or a comment, and an edit must not lose
// them. Only the service knows what counts as a note. So the page finds the values that the service read, and keeps the
// rest.

/** @import { Game, Source } from "../types.js" */
import { asContestText, asJson, asPlainestText, fitsContestText, isJson } from "./writing.js";

/** Matches a comment, which is then skipped, or a word together with any comment that follows it. */
const WORD = /(?:\/\/|#).*|(\+?[\p{L}\p{N}.]+)([ \t,;"]*(?:\/\/|#).*)?/gu;
const MORE_THAN_VALUES = /[^\s\d,;"LRD]/i;

/**
 * Writes an edited game in the manner of the text that it came from.
 * @param {Source} source
 * @param {Game} before the game in that text
 * @param {Game} after
 * @returns {{ source: Source, dropsNotes: boolean }} notes are dropped if the text cannot be edited in place
 */
export function rewrite({ text }, before, after) {
  if (isJson(text)) return { source: { text: asJson(after), format: "3190" }, dropsNotes: false };
  const spliced = fitsContestText(after) ? splice(text, before, after) : undefined;
  const dropsNotes = !spliced && MORE_THAN_VALUES.test(text);
  return { source: { text: spliced ?? asPlainestText(after), format: "3190" }, dropsNotes };
}

/**
 * Replaces the game's values in a text, and keeps what stands around them. A comment stays with its apple or turn.
 * @param {string} text
 * @param {Game} before
 * @param {Game} after
 */
function splice(text, before, after) {
  const values = namedLines(before).flatMap(({ name, line }) => line.split(" ").map((value) => ({ name, value })));
  const words = [...text.matchAll(WORD)].filter(([, word]) => word);
  const first = words.findIndex(
    ({ index }, start) =>
      values.every(({ value }, offset) => plain(words[start + offset]?.[1] ?? "") === value) && !isInTitle(text, index),
  );
  if (first < 0) return undefined;
  /** @type {Map<string, string>} */
  const comments = new Map(values.map(({ name }, offset) => [name, words[first + offset][2] ?? ""]));
  const game = namedLines(after).map(({ name, line }) => line + (comments.get(name) ?? ""));
  const last = words[first + values.length - 1];
  return text.slice(0, words[first].index) + game.join("\n") + text.slice(last.index + last[0].length);
}

/**
 * Returns a game's lines, each with a name that stays the same through an edit.
 * @param {Game} game
 */
function namedLines(game) {
  const apples = game.apples.map(({ row, col }) => `apple ${row} ${col}`);
  const names = ["size", "apples", ...apples, "turns", ...game.turns.map(({ time }) => `turn ${time}`)];
  const lines = asContestText(game).split("\n");
  return names.map((name, index) => ({ name, line: lines[index] }));
}

/** @param {string} word a value in any spelling that the service takes, such as ６, 6.0 or right */
function plain(word) {
  const value = word.normalize("NFKC").toUpperCase();
  if (/^(L|LEFT)$/.test(value)) return "L";
  return /^(D|R|RIGHT)$/.test(value) ? "D" : String(parseInt(value));
}

/**
 * @param {string} text
 * @param {number} index
 */
function isInTitle(text, index) {
  return /\p{L}/u.test(text.slice(text.lastIndexOf("\n", index) + 1, index));
}
