/** @import { Source } from "../types.js" */

/** @typedef {{ past: Source[], present: Source, future: Source[] }} Versions */

const MOST_CHARACTERS = 30_000_000;
/** Browsers store about five million for a site. */
const MOST_CHARACTERS_STORED = 500_000;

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

  /** @param {Source} source a new version, unless it is the present one */
  record(source) {
    if (sameSource(source, this.present)) return;
    this.#past = nearest([...this.#past, this.present], MOST_CHARACTERS);
    this.amend(source);
  }

  /** @param {Source} source takes the place of the present version, as the next letter of a word does */
  amend(source) {
    this.present = source;
    this.#future = [];
  }

  /** Drops the present version, as if it had never been. */
  retract() {
    this.present = this.#past.pop() ?? this.present;
  }

  undo() {
    this.#future.push(this.present);
    this.retract();
  }

  redo() {
    this.#past.push(this.present);
    this.present = this.#future.pop() ?? this.present;
  }

  /** @returns {Versions} */
  toJSON() {
    const [past, future] = [this.#past, this.#future].map((versions) => nearest(versions, MOST_CHARACTERS_STORED));
    return { past, present: this.present, future };
  }
}

/**
 * @param {Source[]} versions
 * @param {number} characters
 * @returns {Source[]} as many from the end as fit
 */
function nearest(versions, characters) {
  let room = characters;
  return versions.slice(versions.findLastIndex(({ text }) => (room -= text.length) < 0) + 1);
}
