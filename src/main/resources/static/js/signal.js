/**
 * A typed event.
 *
 * @template T
 */
export class Signal {
  /** @type {((value: T) => unknown)[]} */
  #listeners = [];
  /** @type {T | undefined} */
  latest;

  /** @param {(value: T) => unknown} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {T} value */
  send(value) {
    this.latest = value;
    for (const listener of this.#listeners) listener(value);
  }

  /** Sends the latest value again, for listeners that would now draw it differently. */
  repeat() {
    if (this.latest !== undefined) this.send(this.latest);
  }
}
