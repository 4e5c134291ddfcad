// Keeps every version of the text for undo and redo. The text area's own history knows only what was typed, and garbles
// a text that a script has changed since.
/** @import { Source, View } from "../types.js" */

/**
 * @typedef {object} Departure A version keeps these facts from the moment when it was left.
 * @property {View} [view] the view that it had; older drafts have none for a version that was edited
 * @property {boolean} [wasReplaced] whether another game took its place, as opposed to an edit of this one
 *
 * @typedef {Source & Departure} Version
 *
 * @typedef {object} Versions
 * @property {Version[]} past
 * @property {Source} present
 * @property {Version[]} future
 * @property {View} [opensAt] the present version's own view, for as long as the board still shows another game
 */

const MAX_CHARACTERS = 30_000_000;

/** @type {(one: Source, other: Source) => boolean} */
export const sameSource = (one, other) => one.text === other.text && one.format === other.format;

/**
 * @param {Versions} versions
 * @param {Source} source a new version, unless it is the present one
 * @param {View | undefined} onShow the view that the board has now
 * @param {View} [opensAt] where the new version opens, if it is another game; an edit stays where its game is
 * @returns {Versions}
 */
export function record(versions, source, onShow, opensAt) {
  const opened = { ...versions, opensAt: opensAt ?? versions.opensAt };
  if (sameSource(source, versions.present)) return opened;
  const past = [...versions.past, leave(versions, onShow, opensAt !== undefined)];
  return { ...opened, past: nearest(past, MAX_CHARACTERS), present: source, future: [] };
}

/**
 * @param {Versions} versions
 * @param {"past" | "future"} to the past to undo, and the future to redo
 * @param {View} onShow the view that the board has now
 * @returns {{ game: Versions, isOtherGame: boolean } | undefined} nothing if there is no version to go to
 */
export function travel(versions, to, onShow) {
  const from = to === "past" ? "future" : "past";
  const version = versions[to].at(-1);
  if (!version) return undefined;
  const { view, wasReplaced = false, ...present } = version;
  const left = [...versions[from], leave(versions, onShow, wasReplaced)];
  const game = { ...versions, present, opensAt: view, [to]: versions[to].slice(0, -1), [from]: left };
  return { game, isOtherGame: wasReplaced };
}

/**
 * @param {Versions} versions
 * @param {View | undefined} onShow
 * @param {boolean} wasReplaced
 * @returns {Version} the present version, as the history keeps it
 */
function leave({ present, opensAt }, onShow, wasReplaced) {
  return { ...present, view: opensAt ?? onShow, wasReplaced };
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
