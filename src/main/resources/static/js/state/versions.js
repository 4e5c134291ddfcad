// Keeps every version of the text for undo and redo. The text area's own history knows only what was typed, and garbles
// a text that a script has changed since.
/** @import { Source, View } from "../types.js" */

/**
 * @typedef {Source & { view?: View }} Version If another game replaced this version, it keeps the view that it had.
 * @typedef {{ past: Version[], present: Source, future: Version[] }} Versions
 */

const MAX_CHARACTERS = 30_000_000;

/** @type {(one: Source, other: Source) => boolean} */
export const sameSource = (one, other) => one.text === other.text && one.format === other.format;

/**
 * @param {Versions} versions
 * @param {Source} source a new version, unless it is the present one
 * @param {View} [view] the view of the present version, if the new one is another game
 * @returns {Versions}
 */
export function record(versions, source, view) {
  const { past, present } = versions;
  if (sameSource(source, present)) return versions;
  return { past: nearest([...past, { ...present, view }], MAX_CHARACTERS), present: source, future: [] };
}

/**
 * @param {Versions} versions
 * @param {"past" | "future"} to the past to undo, and the future to redo
 * @param {View} leftAt the view of the present version
 * @returns {{ game: Versions, view?: View } | undefined} the versions, and the view to open if the game changes
 */
export function travel(versions, to, leftAt) {
  const from = to === "past" ? "future" : "past";
  const version = versions[to].at(-1);
  if (!version) return undefined;
  const { view, ...present } = version;
  const left = [...versions[from], { ...versions.present, view: view && leftAt }];
  return { game: { ...versions, present, [to]: versions[to].slice(0, -1), [from]: left }, view };
}

/**
 * @param {Version[]} versions
 * @param {number} characters
 * @returns {Version[]} as many of the last versions as fit
 */
export function nearest(versions, characters) {
  let room = characters;
  return versions.slice(versions.findLastIndex(({ text }) => (room -= text.length) < 0) + 1);
}
