// The text outlives the page in two places. Each entry of the browser's history holds its own text, for Back. The
// tab's storage takes the undo history as the page is left, with any keystrokes that the entry has not had yet.

/** @import { Shown, Source } from "../types.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Versions } from "./undo-history.js" */
import { recall, remember } from "../storage.js";
import { MOST_CHARACTERS_STORED, UndoHistory } from "./undo-history.js";

/**
 * Takes up the undo history that this tab had before and, if the text is the same too, what the board showed.
 *
 * @param {Source} linked the game in the address, for an entry that has no text of its own yet
 */
export function resumeDraft(linked) {
  /** @type {{ entry: number, versions: Versions, shown?: Shown } | null} */
  const stored = JSON.parse(recall("sessionStorage", "draft") ?? "null");
  const source = entrySource() ?? linked;
  const undoHistory = new UndoHistory(stored?.versions ?? { past: [], present: source, future: [] });
  if (wasReloaded() || stored?.entry === history.state?.entry) return { undoHistory, shown: stored?.shown };
  undoHistory.record(source);
  return { undoHistory, shown: entryShown() };
}

/**
 * Keeps the draft for the next time.
 *
 * @param {Editor} editor
 */
export function keepDraft(editor) {
  const store = () => {
    const shown = (editor.accepted?.text.length ?? 0) <= MOST_CHARACTERS_STORED ? editor.shown : undefined;
    remember(
      "sessionStorage",
      "draft",
      JSON.stringify({ entry: history.state?.entry, versions: editor.history, shown }),
    );
  };
  const forget = () => remember("sessionStorage", "draft", null);
  // The next page may start before this one is hidden, and Safari on a phone gives no earlier warning.
  addEventListener("beforeunload", store);
  addEventListener("pagehide", store);
  // A phone discards a hidden tab without warning. While the page is in sight, the stored copy would only grow old.
  document.addEventListener("visibilitychange", () => (document.hidden ? store() : forget()));
  forget();
}

/** @returns {Source | undefined} the text of the current entry in the browser's history */
export function entrySource() {
  return history.state?.source;
}

/** @returns {Shown | undefined} what the board showed in the current entry */
export function entryShown() {
  return history.state?.shown;
}

/**
 * @param {{ source: Source, shown?: Shown }} content
 * @param {string} [address] without one, the address stays
 */
export function writeEntry(content, address) {
  // The address cannot tell entries apart: it may still change while the page is being left.
  history.replaceState({ entry: Math.random(), ...history.state, ...content }, "", address);
}

/** A reload may come back without its entry's state if the address changed while it was under way. */
function wasReloaded() {
  return performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");
}
