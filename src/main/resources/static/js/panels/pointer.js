/** A click counts for the nearest of these around it. Plain text is in none. */
const TARGETS = "button, a, summary, label, input, select, textarea, #program, #board-frame";
/** A click on these does something that a double click must not do twice. Stepping buttons are meant to be repeated. */
const ACTS_ONCE = "button:not(.transport *, #undo, #redo), a, #board-frame";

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
 * counts only on the same target, and only if that takes quick clicks.
 * @param {MouseEvent} event
 */
function ignoreSecondClick(event) {
  const target = event.target instanceof Element ? event.target.closest(TARGETS) : null;
  if (event.type === "mousedown" && event.detail === 1) firstTarget = target;
  if (event.detail <= 1 || (target === firstTarget && !target?.matches(ACTS_ONCE))) return;
  event.preventDefault();
  event.stopPropagation();
}
