/** Lets only the newest request count. Starting one aborts the one before, whose caller then drops its reply. */
export class LatestRequest {
  #controller = new AbortController();

  start() {
    this.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  abort() {
    this.#controller.abort();
  }
}
