import assert from "node:assert/strict";
import { test } from "node:test";
import { toggleApple } from "../../main/resources/static/js/game/edits.js";
import { rewrite } from "../../main/resources/static/js/game/notes.js";

const NO_APPLES = {
  boardSize: 7,
  apples: [],
  turns: [{ time: 3, direction: "RIGHT" }],
  start: { row: 1, col: 1 },
  growth: "APPLES",
};
const TWO_APPLES = {
  ...NO_APPLES,
  apples: [
    { row: 2, col: 2 },
    { row: 4, col: 4 },
  ],
};

for (const [game, before, after] of [
  [NO_APPLES, "Case 1|7|0|1|3 D|", "Case 1|7|1|2 2|1|3 D|"],
  [NO_APPLES, "예제 1||7 0 1 3 D", "예제 1||7|1|2 2|1|3 D"],
  [
    NO_APPLES,
    "[1]|```|7|0 // apples|1|3 D # right|```|answer: 10",
    "[1]|```|7|1 // apples|2 2|1|3 D # right|```|answer: 10",
  ],
  [NO_APPLES, "/* 7 0 1 3 D */", "/* 7|1|2 2|1|3 D */"],
  [NO_APPLES, "was 7/0/1/3 D|7 0 1 3 right", "was 7/0/1/3 D|7|1|2 2|1|3 D"],
  [TWO_APPLES, "7|2|2 2 # near|4 4 # far|1|3 D", "7|1|4 4 # far|1|3 D"],
  [TWO_APPLES, "Case 1|7|2|2 2|4 4|1|3 D||", "Case 1|7|1|4 4|1|3 D||"],
]) {
  test(`an edit keeps the notes of ${before}`, () => {
    const text = before.replaceAll("|", "\n");
    const { source, dropsNotes } = rewrite({ text, format: "3190" }, game, toggleApple({ row: 2, col: 2 })(game));

    assert.equal(source.text, after.replaceAll("|", "\n"));
    assert.equal(dropsNotes, false);
  });
}
