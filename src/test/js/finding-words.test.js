import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { findingsOf, heading, likeliestCause } from "../../main/resources/static/js/diagnosis/finding-words.js";

const SWAPPED = { id: "TURNS_SWAPPED", title: "Turns are swapped", advice: "Swap them." };
const EXTRA = { id: "ONE_SECOND_EXTRA", title: "One too large", advice: "Take one off." };
const MANY_APPLES = { text: "It fails with three apples.", firstSecond: 4 };
const FINISHED = { conclusive: true, explanations: [], next: [], counterexample: { answer: 5, endTime: 4 } };
const UNFINISHED = { ...FINISHED, conclusive: false, next: ["2\n0\n1\n1 L\n"] };

const explanation = (...mistakes) => ({
  heading: "The service's heading:",
  mistakes,
  firstWrongSecond: 4,
  steps: [{ time: 4 }],
});
const textOf = ({ content }) => content.map(({ textContent }) => textContent);

for (const [state, diagnosis, words] of [
  ["a proven mistake", { ...FINISHED, explanations: [explanation(EXTRA)] }, /^The service's heading:$/],
  ["a possible mistake", { ...UNFINISHED, explanations: [explanation(EXTRA)] }, /^The service's heading:$/],
  ["a final condition", { ...FINISHED, conditions: [MANY_APPLES] }, /^No known mistake fits\. This is when/],
  ["a condition so far", { ...UNFINISHED, conditions: [MANY_APPLES] }, /more answers may still change it/],
  ["nothing in the end", FINISHED, /^No known mistake gives/],
  ["nothing so far", UNFINISHED, /^No known mistake fits so far/],
  [
    "a crash on a long game",
    { ...UNFINISHED, counterexample: { answer: null, endTime: 10_000 } },
    /the stack, an array.*More answers may still show a pattern/,
  ],
  ["a crash on a short game", { ...FINISHED, counterexample: { answer: null, endTime: 9 } }, /^No known mistake/],
]) {
  test(`the heading of ${state}`, () => assert.match(heading(diagnosis), words));
}

test("a finished search names both mistakes of a pair, and no longer hedges", () => {
  const [pair] = findingsOf({ ...FINISHED, explanations: [explanation(SWAPPED, EXTRA)] });

  assert.equal(pair.cause, "Turns are swapped + One too large");
  assert.deepEqual(textOf(pair), [SWAPPED.title, SWAPPED.advice, EXTRA.title, EXTRA.advice]);
});

test("each explanation after the first stands under the service's heading for it", () => {
  const alternative = { ...explanation(EXTRA), heading: "Or this one:" };

  const findings = findingsOf({ ...FINISHED, explanations: [explanation(SWAPPED), alternative] });

  assert.deepEqual(findings.map(textOf), [
    [SWAPPED.title, SWAPPED.advice],
    ["Or this one:", EXTRA.title, EXTRA.advice],
  ]);
});

test("mistakes that fit equally are counted, and say why no snake is drawn", () => {
  const explanations = [
    explanation(SWAPPED),
    { heading: "Or:", mistakes: [EXTRA] },
    { ...explanation(SWAPPED), steps: [] },
  ];

  const [drawn, sameSnake, late] = findingsOf({ ...UNFINISHED, explanations });

  assert.equal(sameSnake.cause, "Consistent with: One too large (2 of 3 that fit equally)");
  assert.equal(drawn.whyNoSnake, "");
  assert.match(sameSnake.whyNoSnake, /Only the printed number differs/);
  assert.match(late.whyNoSnake, /only for the first five/);
});

test("a bug that has no name is shown under the condition that holds in its counterexample", () => {
  const elsewhere = { text: "It fails on large boards.", input: "100\n0\n1\n1 D\n" };
  const diagnosis = { ...FINISHED, conditions: [elsewhere, MANY_APPLES] };

  assert.equal(likeliestCause(diagnosis), MANY_APPLES.text);
  assert.deepEqual(findingsOf(diagnosis).map(textOf), [
    [elsewhere.text, elsewhere.input],
    [MANY_APPLES.text, "On this input that first happens in second 4."],
  ]);
});

test("a likely mistake is named with the other bug beside it", () => {
  const likelyMistake = {
    explanation: { ...explanation(EXTRA), heading: "It likely has this mistake:" },
    otherBug: "It has another bug too.",
    conditions: [MANY_APPLES],
  };
  const diagnosis = { ...FINISHED, likelyMistake };

  const [mistake, condition] = findingsOf(diagnosis);

  assert.equal(heading(diagnosis), "It likely has this mistake:");
  assert.equal(mistake.cause, "Likely, beside another bug: One too large");
  assert.equal(textOf(mistake).at(-1), "It has another bug too.");
  assert.equal(condition.cause, MANY_APPLES.text);
});
