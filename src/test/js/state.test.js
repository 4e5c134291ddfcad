import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { draftOf, restore } from "../../main/resources/static/js/state/saving.js";
import { startedOver, withAnswer, withExplainedAnswer } from "../../main/resources/static/js/state/search.js";
import { Store } from "../../main/resources/static/js/state/store.js";
import { record, travel } from "../../main/resources/static/js/state/versions.js";

const text = (content) => ({ text: content, format: "3190" });
const LINK = { source: text("7 0 1 3 D"), view: { second: 2 } };
const ANSWER = { input: "7\n0\n1\n3 D\n", answer: 5 };

// What version 1 of the page left in browsers. Never change these; add to them when there is a new version.
const VERSION_1 = {
  localStorage: {
    search: String.raw`{"stage":"stopped","attempts":[{"input":"7\n0\n1\n3 D\n","answer":null}],"repeated":[]}`,
    program: String.raw`{"source":"print(8)","chosen":""}`,
  },
  sessionStorage: {
    draft: String.raw`{"entry":0.25,"versions":{"past":[{"text":"3\n0\n","format":"10875"}],
      "present":{"text":"# mine\n7 0 1 3 X","format":"3190"},"future":[{"text":"7 0 1 3 D","format":"3190"}]},
      "shown":{"source":{"text":"7 0 1 3 D","format":"3190"},"view":{"second":3}}}`,
    program: String.raw`{"source":"# 뱀\nprint(9)\n","chosen":"cpp"}`,
    typed: String.raw`{"explain":"1"}`,
    lastFailure: String.raw`{"input":"2\n0\n1\n1 L\n","endTime":2}`,
  },
};

// These texts have the form in which version 2 stored a tab. Never change them.
const VERSION_2 = {
  draft: String.raw`{"version":2,"entry":0.5,"versions":{"past":[{"text":"6 0 1 3 D","format":"3190"},
    {"text":"8 0 1 3 D","format":"3190","view":{"second":4}}],"present":{"text":"7 0 1 3 D","format":"3190"},
    "future":[]},"shown":{"source":{"text":"7 0 1 3 D","format":"3190"},"view":{"second":6}}}`,
  explained: String.raw`{"input":"7\n0\n1\n3 D\n","answer":11}`,
  onBoard: String.raw`{"list":"explanations","index":1}`,
  run: String.raw`{"program":{"source":"print(8)","language":"python"},"stage":"stopped","error":"No reply."}`,
};

function fill(area, texts) {
  globalThis[area] = { getItem: (key) => texts[key.replace("snake-simulator.", "")] ?? null };
}

/** Returns the versions as they are once the board shows the present one. */
const accepted = (versions) => ({ ...versions, opensAt: undefined });

function load(entry, wasReloaded) {
  const store = new Store();
  restore(store, LINK, entry, wasReloaded);
  return store;
}

beforeEach(() => Object.entries(VERSION_1).forEach(([area, texts]) => fill(area, texts)));

test("what version 1 stored opens whole", () => {
  const { state } = load({ entry: 0.25 }, false);
  const { draft, program, typed, lastFailure } = VERSION_1.sessionStorage;

  assert.deepEqual(state.game, JSON.parse(draft).versions);
  assert.deepEqual({ source: state.accepted, view: state.view }, JSON.parse(draft).shown);
  assert.deepEqual(
    [state.program, state.typed, state.lastFailure],
    [program, typed, lastFailure].map((it) => JSON.parse(it)),
  );
  assert.deepEqual(state.search, JSON.parse(VERSION_1.localStorage.search));
  assert.deepEqual(state.onBoard, { list: "finder-findings" });
});

test("what version 2 stored opens whole, and its history can be undone", () => {
  fill("sessionStorage", VERSION_2);
  const { state } = load({ entry: 0.5 }, false);
  const { draft, ...results } = VERSION_2;

  assert.deepEqual(state.game, JSON.parse(draft).versions);
  assert.deepEqual({ source: state.accepted, view: state.view }, JSON.parse(draft).shown);
  for (const [member, stored] of Object.entries(results)) assert.deepEqual(state[member], JSON.parse(stored));
  const once = travel(state.game, "past", state.view).game;
  const twice = travel(accepted(once), "past", once.opensAt).game;
  assert.deepEqual([once.present, once.opensAt], [text("8 0 1 3 D"), { second: 4 }]);
  assert.deepEqual([twice.present, twice.opensAt], [text("6 0 1 3 D"), undefined]);
});

test("a new tab has the link's game, the shared search and the latest program", () => {
  fill("sessionStorage", {});
  const { state } = load(null, false);

  assert.deepEqual([state.game.present, state.view], [LINK.source, LINK.view]);
  assert.equal(state.search.attempts.length, 1);
  assert.equal(state.program.source, "print(8)");
});

test("a link opens its own game, and the draft is one undo away", () => {
  const { game } = load(null, false).state;

  assert.deepEqual([game.present, game.opensAt], [LINK.source, LINK.view]);
  const { present, opensAt } = travel(game, "past", LINK.view).game;
  assert.deepEqual([present.text, opensAt], ["# mine\n7 0 1 3 X", { second: 3 }]);
});

test("a reload keeps the second though the address lags, with the explained answer and a verdict so far", () => {
  const before = new Store();
  before.update({ game: record(before.state.game, LINK.source), accepted: LINK.source, view: { second: 10 } });
  const saved = { draft: draftOf(before, null), explained: ANSWER, check: { stage: "running" }, correction: ANSWER };
  fill("sessionStorage", Object.fromEntries(Object.entries(saved).map(([key, it]) => [key, JSON.stringify(it)])));

  const { view, explained, check, correction, onBoard } = load(null, true).state;

  assert.deepEqual([view, explained, check, correction], [{ second: 10 }, ANSWER, { stage: "stopped" }, ANSWER]);
  assert.equal(onBoard, undefined);
});

test("storage that is damaged or switched off gives a fresh page", () => {
  fill("sessionStorage", { draft: "{", program: "{" });
  globalThis.localStorage = undefined;

  assert.deepEqual(load(null, true).state.game.present, LINK.source);
});

test("what was said about a text goes with it, and watchers hear only of their own member", () => {
  const store = new Store();
  const heard = [];
  for (const member of ["explained", "search"]) store.watch(member, () => heard.push(member));
  store.update({ explained: ANSWER, onBoard: { list: "explanations" } });

  store.update({ game: record(store.state.game, text("8 0 1 3 D")) });

  assert.deepEqual([store.state.explained, store.state.onBoard], [undefined, undefined]);
  assert.deepEqual(heard, ["explained", "explained"]);
});

for (const [change, opensAt] of [
  ["another game", { second: 0 }],
  ["an edit", undefined],
]) {
  test(`undo and redo of ${change} return to the second at which each version was left`, () => {
    const changed = record({ past: [], present: text("a"), future: [] }, text("b"), { second: 18 }, opensAt);
    assert.deepEqual(changed.opensAt, opensAt);

    const undone = travel(accepted(changed), "past", { second: 2 });
    const redone = travel(accepted(undone.game), "future", { second: 17 });

    assert.deepEqual([undone.game.present, undone.game.opensAt], [text("a"), { second: 18 }]);
    assert.deepEqual([redone.game.present, redone.game.opensAt], [text("b"), { second: 2 }]);
    assert.deepEqual([undone.isOtherGame, redone.isOtherGame], [opensAt !== undefined, opensAt !== undefined]);
    assert.equal(travel(redone.game, "future", { second: 2 }), undefined);
  });
}

test("a game that is not on the board yet keeps its own second through a reload, an edit and an undo", () => {
  const before = new Store();
  const board = { second: 7 };
  before.update({ game: record(before.state.game, text("7 0 1 3 X"), board, { second: 0 }), view: board });
  fill("sessionStorage", { draft: JSON.stringify(draftOf(before, null)) });

  const { game, view } = load(null, true).state;
  const mended = record(game, text("7 0 1 3 D"), view);

  assert.deepEqual([view, mended.opensAt], [board, { second: 0 }]);
  assert.deepEqual(travel(mended, "past", view).game.opensAt, { second: 0 });
});

test("cleared answers stay recoverable until a new one is entered, whatever Explain brings", () => {
  const search = withAnswer({ stage: "idle", attempts: [] }, ANSWER);
  const explained = { ...ANSWER, answer: 6 };

  const takenUp = withExplainedAnswer(startedOver(search, []), explained);
  const emptiedAgain = startedOver(startedOver(search, [explained]), []);

  assert.deepEqual([takenUp.attempts, takenUp.cleared], [[explained], search]);
  assert.deepEqual([emptiedAgain.attempts, emptiedAgain.cleared], [[], search]);
  assert.equal(withAnswer(emptiedAgain, ANSWER).cleared, undefined);
});

test("a search of version 1 that ran to its end is on the board again", () => {
  fill("localStorage", { search: VERSION_1.localStorage.search.replace("stopped", "asking") });

  assert.deepEqual(load({ entry: 0.25 }, false).state.onBoard, { list: "finder-findings" });
});

test("a chosen finding is forgotten when the answers change, as the list may change too", () => {
  const store = new Store();
  store.update({ onBoard: { list: "finder-findings", index: 2 } });

  store.update({ search: withAnswer(store.state.search, ANSWER) });

  assert.deepEqual(store.state.onBoard, { list: "finder-findings" });
});

test("the results of a program go when it is emptied, and do not come back with the next one", () => {
  const store = new Store();
  store.update({ program: { source: "print(" }, check: { stage: "finished" }, run: { stage: "finished" } });

  store.update({ program: { source: " " } });
  store.update({ program: { source: "p" } });

  assert.deepEqual([store.state.check, store.state.run], [undefined, undefined]);
});
