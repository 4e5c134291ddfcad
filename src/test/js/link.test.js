import assert from "node:assert/strict";
import { test } from "node:test";
import { readLink, writeLink } from "../../main/resources/static/js/game/link.js";

// People keep links for ever. Never change these; add to them when there is a new version.
test("a link of version 1 is read whole, and written the same", () => {
  const link = "#v=1&size=6&apples=3.4,2.5&turns=3R,15L&start=2.3&growth=ALWAYS&follow=1&at=4";
  const { game, at, follow } = readLink(link);

  assert.deepEqual(game, {
    boardSize: 6,
    apples: [
      { row: 3, col: 4 },
      { row: 2, col: 5 },
    ],
    turns: [
      { time: 3, direction: "RIGHT" },
      { time: 15, direction: "LEFT" },
    ],
    start: { row: 2, col: 3 },
    growth: "ALWAYS",
  });
  assert.equal(writeLink(game, { second: at, follow }), link);
});

for (const [link, culprit] of [
  ["#v=1&size=6&apples=3.4,2&at=0", "apples=2"],
  ["#v=1&size=6&turns=3R,15&at=0", "turns=15"],
  ["#v=1&size=6&tur", "tur"],
  ["#v=1&size=6&size=7&at=0", "size=6"],
  ["#v=1&size=6&growth=NEVER&at=0", "growth=NEVER"],
  ["#v=1&size=6&at=9007199254740993", "at=9007199254740993"],
  ["#v=1&at=0", "size="],
  ["#size=6", "#size=6"],
]) {
  test(`${link} is damaged at ${culprit}`, () => assert.throws(() => readLink(link), { kind: "damagedLink", culprit }));
}

test("an unknown version is named", () => {
  assert.throws(() => readLink("#v=2&board=6"), { kind: "unknownLinkVersion", culprit: "2" });
});

for (const stray of [")", ".", ").", "%3E,", ")에서"]) {
  test(`${stray} after a link is ignored`, () => assert.equal(readLink(`#v=1&size=7&turns=3R&at=4${stray}`).at, 4));
}
