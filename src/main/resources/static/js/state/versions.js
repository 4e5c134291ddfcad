// Every version of the text, however it came about. The text area's own history knows only what was typed, and garbles
// a text that a script has changed since.
/** @import { Source, View } from "../types.js" */

/**
 * @typedef {Source & { view?: View }} Version It has a view if another game took its place: the one at which it was left.
 * @typedef {{ past: Version[], present: Source, future: Version[] }} Versions
 */

const MOST_CHARACTERS = 30_000_000;

/** @type {(one: Source, other: Source) => boolean} */
export const sameSource = (one, other) => one.text === other.text && one.format === other.format;

/**
 * @param {Versions} versions
 * @param {Source} source a new version, unless it is the present one
 * @param {View} [view] of the present version, if the new one is another game
 * @returns {Versions}
 */
export function record(versions, source, view) {
  const { past, present } = versions;
  if (sameSource(source, present)) return versions;
  return { past: nearest([...past, { ...present, view }], MOST_CHARACTERS), present: source, future: [] };
}

/**
 * @param {Versions} versions
 * @param {"past" | "future"} to the past to undo, and the future to redo
 * @param {View} leftAt the view of the present version
 * @returns {{ game: Versions, view?: View } | undefined} with the view at which to open it, if it is another game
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
 * @returns {Version[]} as many from the end as fit
 */
export function nearest(versions, characters) {
  let room = characters;
  return versions.slice(versions.findLastIndex(({ text }) => (room -= text.length) < 0) + 1);
}
