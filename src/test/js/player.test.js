// The player keeps no second that the page does not show.
import "./browser.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Player } from "../../main/resources/static/js/replay/player.js";
import { store } from "../../main/resources/static/js/state/store.js";

globalThis.cancelAnimationFrame = () => {};

const gameEndingAt = (endTime) => ({ endTime, frameAt: (time) => ({ step: { time } }) });
const snakeEndingAt = (time) => ({ steps: [{ time, crashed: true }] });

beforeEach(() => store.update({ onBoard: undefined }));

test("a second past the game's end is not kept for a longer game", () => {
  const player = new Player();
  player.load(gameEndingAt(6), { second: 40 });

  player.load(gameEndingAt(50), store.state.view);

  assert.deepEqual([player.second, store.state.view.second], [6, 6]);
});

test("a second that only the solver's snake reaches waits for that snake, and goes with it", () => {
  const player = new Player();
  store.update({ onBoard: { list: "explanations" } });
  player.load(gameEndingAt(4), { second: 5 });

  player.compare(snakeEndingAt(5));
  assert.equal(player.second, 5);

  player.clearComparison();
  assert.deepEqual([player.second, store.state.view.second], [4, 4]);
});
