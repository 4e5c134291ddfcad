/** @import { Player } from "../replay/player.js" */
import { byId, onClick, onSubmit } from "../dom.js";
import { words } from "../words/language.js";

const MARK_POSITIONS = 200;

/**
 * The timeline and the buttons under it.
 *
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
  onClick("next-meal", () => player.jump("meals", 1));
  onClick("next-turn", () => player.jump("turnTimes", 1));
  onSubmit("go-form", () => player.goTo(byId("go-second", HTMLInputElement).valueAsNumber));
  timeline.addEventListener("input", () => player.goTo(Math.round(timeline.valueAsNumber)));
  speed.addEventListener("change", () => (player.speed = Number(speed.value)));
  player.speed = Number(speed.value);

  player.loaded.listen(({ endTime, meals, turnTimes }) => {
    timeline.max = String(endTime);
    byId("meal-marks", SVGPathElement).setAttribute("d", marks(meals, endTime, "4h0"));
    byId("turn-marks", SVGPathElement).setAttribute("d", marks(turnTimes, endTime, "23v6"));
  });

  player.shown.listen(({ replay, frame: { step } }) => {
    timeline.valueAsNumber = player.second;
    timeline.style.setProperty("--played", String(player.second / replay.endTime));
    timeline.setAttribute("aria-valuetext", words().secondOf(step.time, replay.endTime));
    markIdle(["to-start", "back"], step.time === 0);
    markIdle(["forward", "to-end"], step.time === replay.endTime);
    markIdle(["next-meal"], player.nearest("meals", 1) === undefined);
    markIdle(["next-turn"], player.nearest("turnTimes", 1) === undefined);
  });

  player.activity.listen(({ playing, fetching }) => {
    play.title = playing ? words().pause : words().play;
    play.setAttribute("aria-label", play.title);
    byId("play-icon", SVGUseElement).setAttribute("href", playing ? "#icon-pause" : "#icon-play");
    byId("fetching", HTMLElement).hidden = !fetching;
  });
}

/**
 * Not `disabled`, which would drop the focus of someone who is stepping by keyboard.
 *
 * @param {string[]} ids
 * @param {boolean} idle
 */
function markIdle(ids, idle) {
  for (const id of ids) byId(id, HTMLElement).setAttribute("aria-disabled", String(idle));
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
