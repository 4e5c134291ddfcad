// The search by hand claims no more than its answers show, and doubts a failure that may have been mistyped.
import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { BugFinder } from "../../main/resources/static/js/diagnosis/bug-finder.js";
import { searchProgress } from "../../main/resources/static/js/diagnosis/search-progress.js";
import { withAnswer } from "../../main/resources/static/js/state/search.js";
import { store } from "../../main/resources/static/js/state/store.js";

const WRONG = { input: "first", answer: 8 };
const LONE_FAILURE = { failed: 1, counterexample: WRONG, next: ["next"] };

const rightAnswers = (count) => Array.from({ length: count }, (_, index) => ({ input: `game ${index}`, answer: 9 }));

/** Makes a finder that has these answers, of which the service has said this. */
function finderWith(attempts, diagnosis, stage = "asking") {
  store.state = { ...store.state, search: { ...attempts.reduce(withAnswer, { attempts: [] }), stage } };
  return Object.assign(new BugFinder(), { assessment: { diagnosis } });
}

function progressAfterRightAnswers(passed, stage) {
  const diagnosis = { passed, failed: 0, stillOpen: { games: 77 - passed }, next: passed < 77 ? ["next"] : [] };
  return searchProgress(finderWith(rightAnswers(passed), diagnosis, stage));
}

test("a right program is told how far it is, and what stopping shows", () => {
  assert.match(
    progressAfterRightAnswers(1),
    /^1 right, 0 wrong\. Step 1 of 2.* 1 of 77 .*fewer than that prove little/,
  );
  assert.match(progressAfterRightAnswers(11, "stopped"), /Stopped after 11 of 77.*not show that your program is right/);
});

test("a right program is told in the end that no bug was found", () => {
  assert.equal(progressAfterRightAnswers(77), "77 right, 0 wrong. Done: no bug was found in 77 of 77 inputs.");
});

test("a lone failure is offered again after three passes, and no sooner", () => {
  assert.equal(finderWith([WRONG, ...rightAnswers(2)], { ...LONE_FAILURE, passed: 2 }).offer, "next");

  const finder = finderWith([WRONG, ...rightAnswers(3)], { ...LONE_FAILURE, passed: 3 });

  assert.equal(finder.offer, WRONG.input);
  assert.match(searchProgress(finder), /Run it again/);
});

test("a lone failure that happens again is believed", () => {
  const finder = finderWith([WRONG, ...rightAnswers(3), WRONG], { ...LONE_FAILURE, passed: 3 });

  assert.equal(finder.offer, "next");
  assert.match(searchProgress(finder), /^3 right, 1 wrong\. Step 2 of 2/);
});

test("a search that is stopped on a lone failure says what it rests on", () => {
  assert.match(searchProgress(finderWith([WRONG], { ...LONE_FAILURE, passed: 0 }, "stopped")), /one wrong answer/);
});

test("a search with nothing more to learn is done", () => {
  const finder = finderWith([WRONG, { ...WRONG, input: "second" }], { passed: 0, failed: 2, next: [] });

  assert.match(searchProgress(finder), /^0 right, 2 wrong\. Done/);
});
