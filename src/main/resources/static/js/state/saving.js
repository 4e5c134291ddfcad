// Saves the state in the browser, and brings it back. What any release has stored must open in every later one.
/** @import { Shown, Source, View } from "../types.js" */
/** @import { Store } from "./store.js" */
import { readStored, writeStored } from "../storage.js";
import { nearest, record } from "./versions.js";

/**
 * An entry of the browser's history holds this.
 * @typedef {{ entry?: number, source?: Source, opensAt?: View, shown?: Shown }} Entry
 */

/** A draft's history is cut to this size, because browsers store only about five million characters for a site. */
const MAX_CHARACTERS = 500_000;
/** Each of these members is saved under its own key, so that one that does not fit loses no other. */
const PER_TAB_MEMBERS = /** @type {const} */ ([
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
const SHARED_MEMBERS = /** @type {const} */ (["search", "program"]);

/**
 * @param {Store} store
 * @param {{ source: Source, view: View }} link the game in the address
 * @param {Entry | null} entry
 * @param {boolean} wasReloaded whether this is a reload, which may lack its entry if the address changed meanwhile
 */
export function restore(store, link, entry, wasReloaded) {
  const draft = readStored("sessionStorage", "draft");
  const source = entry?.source ?? link.source;
  store.update({ game: draft?.versions ?? { past: [], present: source, future: [] } });
  // A tab keeps its own program, and a new one starts with what was written last.
  const saved = [
    ...SHARED_MEMBERS.map((member) => [member, readStored("localStorage", member)]),
    ...PER_TAB_MEMBERS.map((member) => [member, readStored("sessionStorage", member)]),
  ];
  store.update(Object.fromEntries(saved.filter(([, value]) => value)));

  const isSameVisit = draft && (wasReloaded || draft.entry === entry?.entry);
  const shown = isSameVisit ? draft.shown : entry?.shown;
  const view = shown?.view ?? link.view;
  const { game, check, search } = store.state;
  store.update({
    accepted: shown?.source,
    view,
    check: check?.stage === "running" ? { ...check, stage: "stopped" } : check,
    ...(!isSameVisit && {
      game: record(game, source, draft?.shown?.view, entry?.opensAt ?? view),
      explained: undefined,
      onBoard: undefined,
      run: undefined,
    }),
  });
  // A draft of version 1 does not say what the board showed. It was always the search's failure, if that was in the
  // text.
  if (isSameVisit && !draft.version && search.attempts.length > 0)
    store.update({ onBoard: { list: "finder-findings" } });
}

/** @param {Store} store */
export function keepSaved(store) {
  for (const member of PER_TAB_MEMBERS) {
    const save = () => writeStored("sessionStorage", member, store.state[member]);
    store.watch(member, save);
    save();
  }
  for (const member of SHARED_MEMBERS)
    store.watch(member, () => writeStored("localStorage", member, store.state[member]));
  const followOtherTabs = () => {
    const search = readStored("localStorage", "search");
    if (search && JSON.stringify(search) !== JSON.stringify(store.state.search)) store.update({ search });
  };
  addEventListener("storage", followOtherTabs);
  // A page that Back restores from the browser's cache has missed the storage events in between.
  addEventListener("pageshow", followOtherTabs);

  // The text may be megabytes, and the second changes all the time, so these are saved as the page is left.
  const saveDraft = () => writeStored("sessionStorage", "draft", draftOf(store, history.state));
  const forgetDraft = () => writeStored("sessionStorage", "draft", undefined);
  // Both events are needed: the next page may start before `pagehide`, and Safari on a phone sends no `beforeunload`.
  addEventListener("beforeunload", saveDraft);
  addEventListener("pagehide", saveDraft);
  // A phone discards a hidden tab without warning, so hiding saves the draft. Showing it again drops the stale copy.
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
    past: nearest(game.past, MAX_CHARACTERS),
    future: nearest(game.future, MAX_CHARACTERS),
  };
  const source = accepted && accepted.text.length <= MAX_CHARACTERS ? accepted : undefined;
  return { version: 2, entry: entry?.entry, versions, shown: { source, view } };
}
