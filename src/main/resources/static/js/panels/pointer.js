/** The target of a click is the nearest of these elements around the pointer. A label stands for its field. */
const TARGETS = "button, a, summary, label, input:not(label *), select, textarea, #program, #board-frame";
/** These targets ignore a second click. The player's buttons, Undo and Redo are meant to be clicked quickly. */
const ACTS_ONCE = "a, button:not(.transport *, #undo, #redo)";

let pointing = false;
/** @type {Element | null} */
let firstTarget = null;

/** Returns whether a mouse or a finger put the focus where it is, and not the keyboard. */
export const focusIsFromPointer = () => pointing;

export function connectPointer() {
  document.addEventListener("pointerdown", () => (pointing = true));
  document.addEventListener("keydown", ({ key }) => (pointing &&= key !== "Tab" && key !== "Enter"));
  // A press counts too, because it already moves the focus, opens a menu or drags the timeline.
  document.addEventListener("mousedown", ignoreSecondClick, { capture: true });
  document.addEventListener("click", ignoreSecondClick, { capture: true });
}

/**
 * Makes a double click act once. The first click may have moved something else under the pointer, so the second one
 * does nothing on another target. On the same one, it does not press a button again.
 * @param {MouseEvent} event
 */
function ignoreSecondClick(event) {
  const target = event.target instanceof Element ? event.target.closest(TARGETS) : null;
  if (event.type === "mousedown" && event.detail === 1) firstTarget = target;
  if (event.detail <= 1 || (target === firstTarget && !target?.matches(ACTS_ONCE))) return;
  event.preventDefault();
  event.stopPropagation();
}
