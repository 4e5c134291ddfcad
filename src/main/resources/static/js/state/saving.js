// Saves the state in the browser, and brings it back. What any release has stored must open in every later one.
/** @import { Shown, Source, View } from "../types.js" */
/** @import { Store } from "./store.js" */
import { recall, remember } from "../storage.js";
import { nearest, record } from "./versions.js";

/** @typedef {{ entry?: number, source?: Source, shown?: Shown }} Entry What an entry of the browser's history holds. */

/** Browsers store about five million for a site. */
const MOST_CHARACTERS = 500_000;
/** Each has a key of its own, so that one that does not fit costs no other. */
const OF_THE_TAB = /** @type {const} */ ([
  "program",
  "replacedProgram",
  "typed",
  "correction",
  "explained",
  "onBoard",
  "lastFailure",
  "check",
  "run",
]);
const OF_ALL_TABS = /** @type {const} */ (["search", "program"]);

/**
 * @param {Store} store
 * @param {{ source: Source, view: View }} link the game in the address
 * @param {Entry | null} entry
 * @param {boolean} wasReloaded a reload may come back without its entry, if the address changed meanwhile
 */
export function restore(store, link, entry, wasReloaded) {
  const draft = recall("sessionStorage", "draft");
  const source = entry?.source ?? link.source;
  store.update({ game: draft?.versions ?? { past: [], present: source, future: [] } });
  // A tab keeps its own program, and a new one starts with what was written last.
  const saved = [
    ...OF_ALL_TABS.map((member) => [member, recall("localStorage", member)]),
    ...OF_THE_TAB.map((member) => [member, recall("sessionStorage", member)]),
  ];
  store.update(Object.fromEntries(saved.filter(([, value]) => value)));

  const isSameVisit = draft && (wasReloaded || draft.entry === entry?.entry);
  const shown = isSameVisit ? draft.shown : entry?.shown;
  const { game, check, search } = store.state;
  store.update({
    accepted: shown?.source,
    view: shown?.view ?? link.view,
    check: check?.stage === "running" ? { ...check, stage: "stopped" } : check,
    ...(isSameVisit ? {} : { game: record(game, source), explained: undefined, onBoard: undefined, run: undefined }),
  });
  // The first format did not say what the board showed. It was always the failure of a search, if that was in the text.
  if (isSameVisit && !draft.version && search.attempts.length > 0)
    store.update({ onBoard: { list: "finder-findings" } });
}

/** @param {Store} store */
export function keepSaved(store) {
  for (const member of OF_THE_TAB) {
    const save = () => remember("sessionStorage", member, store.state[member]);
    store.watch(member, save);
    save();
  }
  for (const member of OF_ALL_TABS) store.watch(member, () => remember("localStorage", member, store.state[member]));
  const followOtherTabs = () => {
    const search = recall("localStorage", "search");
    if (search && JSON.stringify(search) !== JSON.stringify(store.state.search)) store.update({ search });
  };
  addEventListener("storage", followOtherTabs);
  // A page that Back brings out of the browser's cache has heard no events meanwhile.
  addEventListener("pageshow", followOtherTabs);

  // The text may be megabytes, and the second changes all the time, so these are saved as the page is left.
  const saveDraft = () => remember("sessionStorage", "draft", draftOf(store, history.state));
  const forgetDraft = () => remember("sessionStorage", "draft", undefined);
  // The next page may start before this one is hidden, and Safari on a phone gives no earlier warning.
  addEventListener("beforeunload", saveDraft);
  addEventListener("pagehide", saveDraft);
  // A phone discards a hidden tab without warning. While the page is in sight, the stored copy would only grow old.
  document.addEventListener("visibilitychange", () => (document.hidden ? saveDraft() : forgetDraft()));
  forgetDraft();
}

/**
 * @param {Store} store
 * @param {Entry | null} entry
 */
export function draftOf({ state: { game, accepted, view } }, entry) {
  const versions = {
    ...game,
    past: nearest(game.past, MOST_CHARACTERS),
    future: nearest(game.future, MOST_CHARACTERS),
  };
  const source = accepted && accepted.text.length <= MOST_CHARACTERS ? accepted : undefined;
  return { version: 2, entry: entry?.entry, versions, shown: { source, view } };
}
