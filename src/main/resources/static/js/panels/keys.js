/** @import { Player } from "../replay/player.js" */
/** @import { Editor } from "../editor/editor.js" */
import { byId } from "../dom.js";
import { clamp } from "../numbers.js";
import { focusIsFromPointer } from "./pointer.js";

const TYPING = "textarea, select, input:not([type=range], [type=checkbox])";
const GAME_MENUS = "#samples, #format, #speed";
const PRESSED_BY_SPACE = "button, summary, [type=checkbox]";
/** These fields keep the browser's own undo, since what is typed in them does not change the game. */
const OWN_UNDO = "input:not([type=range], [type=checkbox], #by-hand *), #program *";

/**
 * @param {Player} player
 * @param {Editor} editor
 */
export function connectKeys(player, editor) {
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

  /** @type {typeof actions} */
  const actionsWithControl = {
    z: (shift) => (shift ? editor.redo() : editor.undo()),
    y: () => editor.redo(),
  };

  document.addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action(event.shiftKey);
  });
  leaveMenusOncePicked();

  /** @param {KeyboardEvent} event */
  function actionFor(event) {
    const { target, key } = event;
    // While an input method composes a syllable, the keys belong to it.
    if (!(target instanceof HTMLElement) || event.altKey || event.isComposing) return undefined;
    if (event.ctrlKey || event.metaKey)
      return target.matches(OWN_UNDO) ? undefined : actionsWithControl[keyName(event)];
    if (target.matches(TYPING)) return key === "Escape" ? leaveField : undefined;
    const pressesTarget = key === " " && target.matches(PRESSED_BY_SPACE) && !focusIsFromPointer();
    return pressesTarget ? undefined : actions[keyName(event)];
  }
}

/** Moves the focus out of a menu after a choice, so the arrow keys step the game, unless they are browsing the menu. */
function leaveMenusOncePicked() {
  let browsing = false;
  document.addEventListener("keydown", ({ key }) => (browsing = key.startsWith("Arrow")));
  document.addEventListener("keyup", () => (browsing = false));
  document.addEventListener("change", ({ target }) => {
    if (target instanceof Element && target.matches(GAME_MENUS) && !browsing) leaveField();
  });
}

function leaveField() {
  byId("timeline", HTMLElement).focus({ preventScroll: true });
}

/**
 * Returns a key's name. A Korean keyboard's M key types ㅡ, so a letter that is not Latin is named by its position.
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
