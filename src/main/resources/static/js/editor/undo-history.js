/** @import { Source, View } from "../types.js" */

/**
 * @typedef {Source & { view?: View }} Version It has a view if another game took its place: the one at which it was left.
 * @typedef {{ past: Version[], present: Source, future: Version[] }} Versions
 */

const MOST_CHARACTERS = 30_000_000;
/** Browsers store about five million for a site. */
export const MOST_CHARACTERS_STORED = 500_000;

/**
 * @param {Source} one
 * @param {Source} other
 */
export function sameSource(one, other) {
  return one.text === other.text && one.format === other.format;
}

/**
 * Every version of the text, however it came about. The text area's own history knows only what was typed, and garbles
 * a text that a script has changed since.
 */
export class UndoHistory {
  #past;
  #future;

  /** @param {Versions} versions */
  constructor({ past, present, future }) {
    this.#past = past;
    this.present = present;
    this.#future = future;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {Source} source a new version, unless it is the present one
   * @param {View} [view] of the present version, if the new one is another game
   */
  record(source, view) {
    if (sameSource(source, this.present)) return;
    this.#past = nearest([...this.#past, { ...this.present, view }], MOST_CHARACTERS);
    this.amend(source);
  }

  /** @param {Source} source takes the place of the present version, as the next letter of a word does */
  amend(source) {
    this.present = source;
    this.#future = [];
  }

  /** @param {View} view of the present version */
  undo(view) {
    return this.#travel(this.#past, this.#future, view);
  }

  /** @param {View} view of the present version */
  redo(view) {
    return this.#travel(this.#future, this.#past, view);
  }

  /** @returns {Versions} */
  toJSON() {
    const [past, future] = [this.#past, this.#future].map((versions) => nearest(versions, MOST_CHARACTERS_STORED));
    return { past, present: this.present, future };
  }

  /**
   * @param {Version[]} from
   * @param {Version[]} to
   * @param {View} leftAt
   * @returns {View | undefined} where to open the version that is now present, if it is another game
   */
  #travel(from, to, leftAt) {
    const version = from.pop();
    if (!version) return undefined;
    const { view, ...source } = version;
    to.push({ ...this.present, view: view && leftAt });
    this.present = source;
    return view;
  }
}

/**
 * @param {Version[]} versions
 * @param {number} characters
 * @returns {Version[]} as many from the end as fit
 */
function nearest(versions, characters) {
  let room = characters;
  return versions.slice(versions.findLastIndex(({ text }) => (room -= text.length) < 0) + 1);
}
