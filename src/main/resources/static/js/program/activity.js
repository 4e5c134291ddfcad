/** @import { ApiError } from "../api.js" */
/** @import { Program, Progress } from "../runner/types.js" */
import { asApiError } from "../api.js";
import { byId, onClick, reveal, setText, showIf } from "../dom.js";
import { LatestRequest } from "../latest-request.js";
import { words } from "../words/language.js";

/** Runs one check or run at a time, and shows its progress and its Stop button. */
export class Activity {
  #request = new LatestRequest();
  /** @type {AbortSignal | undefined} */
  #current;

  constructor() {
    onClick("program-stop", () => this.#request.abort());
  }

  /**
   * @template T
   * @param {Program} program
   * @param {(options: { signal: AbortSignal, onProgress: (progress: Progress) => void }) => Promise<T>} work
   * @returns {Promise<T | ApiError | undefined>} nothing if the work was stopped, or replaced by a newer one
   */
  async perform({ language }, work) {
    const signal = (this.#current = this.#request.start());
    const name = words().languageNames[language];
    drawProgress({ stage: "start" }, name);
    showBusy(true);
    reveal("program-activity");
    try {
      return await work({ signal, onProgress: (progress) => drawProgress(progress, name) });
    } catch (error) {
      return signal.aborted ? undefined : asApiError(error);
    } finally {
      if (this.#current === signal) this.#current = undefined;
      showBusy(this.isBusy);
    }
  }

  get isBusy() {
    return this.#current !== undefined;
  }
}

/** @param {boolean} isBusy */
function showBusy(isBusy) {
  if (!isBusy && document.activeElement?.id === "program-stop") byId("program-check", HTMLElement).focus();
  showIf("program-stop", isBusy);
  showIf("program-activity", isBusy);
}

/**
 * @param {Progress} progress
 * @param {string} languageName
 */
function drawProgress(progress, languageName) {
  const bar = byId("program-bar", HTMLProgressElement);
  // Only the stage is announced: a screen reader could not keep up with the count.
  setText("program-stage", words().stages[progress.stage](languageName));
  setText("program-count", count(progress));
  if ("total" in progress) bar.value = ("loaded" in progress ? progress.loaded : progress.done) / progress.total;
  else bar.removeAttribute("value");
}

/** @param {Progress} progress */
function count(progress) {
  if ("loaded" in progress) return words().downloaded(progress.loaded, progress.total);
  if ("total" in progress) return `${progress.done} / ${progress.total}`;
  return "done" in progress ? words().gamesRun(progress.done) : "";
}
