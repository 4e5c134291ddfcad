/**
 * A signal is a typed event that remembers its latest value.
 * @template T
 */
export class Signal {
  /** @type {Set<(value: T) => unknown>} */
  #listeners = new Set();
  /** @type {T | undefined} */
  latest;

  /** @param {(value: T) => unknown} listener */
  listen(listener) {
    this.#listeners.add(listener);
  }

  /** @param {() => unknown} listener is called only for the next value */
  once(listener) {
    const onlyOnce = () => this.#listeners.delete(onlyOnce) && listener();
    this.listen(onlyOnce);
  }

  /** @param {T} value */
  send(value) {
    this.latest = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  /** Sends the latest value again, for listeners that would now draw it differently. */
  repeat() {
    if (this.latest !== undefined) this.send(this.latest);
  }
}
