/** @import { Player } from "../replay/player.js" */
import { byId, markIdle, onClick, onSubmit, setText } from "../dom.js";
import { words } from "../words/language.js";

const MARK_POSITIONS = 200;
const JUMPS = /** @type {const} */ ([
  ["previous-meal", "meals", -1],
  ["next-meal", "meals", 1],
  ["previous-turn", "turnTimes", -1],
  ["next-turn", "turnTimes", 1],
]);

/**
 * Connects the timeline and the buttons under it.
 * @param {Player} player
 */
export function connectTransport(player) {
  const timeline = byId("timeline", HTMLInputElement);
  const speed = byId("speed", HTMLSelectElement);
  const play = byId("play", HTMLButtonElement);

  onClick("to-start", () => player.goTo(0));
  onClick("back", () => player.step(-1));
  onClick("play", () => player.togglePlaying());
  onClick("forward", () => player.step(1));
  onClick("to-end", () => player.goTo(Infinity));
  for (const [id, kind, way] of JUMPS) onClick(id, () => player.jump(kind, way));
  onSubmit("go-form", () => player.goTo(byId("go-second", HTMLInputElement).valueAsNumber));
  timeline.addEventListener("input", () => player.goTo(Math.round(timeline.valueAsNumber)));
  speed.addEventListener("change", () => (player.speed = Number(speed.value)));
  player.speed = Number(speed.value);

  player.loaded.listen(drawMarks);
  player.compared.listen(drawMarks);

  player.shown.listen(() => {
    const position = words().secondOf(player.second, player.lastSecond);
    timeline.setAttribute("aria-valuetext", position);
    setText("clock", position);
    drawTarget();
  });

  player.activity.listen(({ playing, fetching }) => {
    play.title = playing ? words().pause : words().play;
    play.setAttribute("aria-label", play.title);
    byId("play-icon", SVGUseElement).setAttribute("href", playing ? "#icon-pause" : "#icon-play");
    byId("board-frame", HTMLElement).ariaBusy = String(fetching);
    drawTarget();
  });

  function drawMarks() {
    const { replay, lastSecond } = player;
    timeline.max = String(lastSecond);
    byId("meal-marks", SVGPathElement).setAttribute("d", marks(replay?.meals ?? [], lastSecond, "4h0"));
    byId("turn-marks", SVGPathElement).setAttribute("d", marks(replay?.turnTimes ?? [], lastSecond, "23v6"));
  }

  /** Draws the slider and the buttons for the second that was asked for, which may still be loading. */
  function drawTarget() {
    const { target, lastSecond } = player;
    timeline.valueAsNumber = target;
    timeline.style.setProperty("--played", String(target / (lastSecond || 1)));
    markIdle(["to-start", "back"], target === 0);
    markIdle(["forward", "to-end"], target === lastSecond);
    for (const [id, kind, way] of JUMPS) markIdle([id], player.nearest(kind, way) === undefined);
  }
}

/**
 * @param {number[]} seconds
 * @param {number} endTime
 * @param {string} stroke a mark's y and the path that draws it
 */
function marks(seconds, endTime, stroke) {
  const positions = new Set(seconds.map((second) => Math.round((second / endTime) * MARK_POSITIONS)));
  return [...positions].map((x) => `M${x} ${stroke}`).join("");
}
