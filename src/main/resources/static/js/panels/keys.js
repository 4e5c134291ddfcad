/** @import { Player } from "../replay/player.js" */
import { byId } from "../dom.js";
import { clamp } from "../numbers.js";

const TYPING = "textarea, select, input:not([type=range], [type=checkbox])";
const PRESSED_BY_SPACE = "button, summary, [type=checkbox]";

/** @param {Player} player */
export function connectKeys(player) {
  /** @type {Record<string, (shift: boolean) => unknown>} */
  const actions = {
    " ": () => player.togglePlaying(),
    arrowleft: (shift) => player.step(shift ? -10 : -1),
    arrowright: (shift) => player.step(shift ? 10 : 1),
    home: () => player.goTo(0),
    end: () => player.goTo(Infinity),
    m: (shift) => player.jump("meals", shift ? -1 : 1),
    t: (shift) => player.jump("turnTimes", shift ? -1 : 1),
    g: () => byId("go-second", HTMLInputElement).select(),
    f: () => byId("follow", HTMLInputElement).click(),
    "-": () => changeSpeed(-1),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
  };

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches(TYPING)) {
      if (event.key === "Escape") byId("timeline", HTMLElement).focus();
      return;
    }
    const action = actions[keyName(event)];
    if (!action || (event.key === " " && target.matches(PRESSED_BY_SPACE))) return;
    event.preventDefault();
    action(event.shiftKey);
  });
}

/**
 * With a Korean keyboard switched to Hangul the M key types ㅡ, so a letter that is not Latin goes by its place.
 *
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  return (code.startsWith("Key") && !/^[ -~]$/.test(key) ? code.slice("Key".length) : key).toLowerCase();
}

/** @param {number} notches */
function changeSpeed(notches) {
  const speed = byId("speed", HTMLSelectElement);
  speed.selectedIndex = clamp(speed.selectedIndex + notches, 0, speed.length - 1);
  speed.dispatchEvent(new Event("change"));
}
