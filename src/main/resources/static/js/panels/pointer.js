let pointing = false;
let firstClick = { actsOnce: false, isOnBoard: false };

/** Returns whether a mouse or a finger put the focus where it is, and not the keyboard. */
export const focusIsFromPointer = () => pointing;

export function connectPointer() {
  document.addEventListener("pointerdown", () => (pointing = true));
  document.addEventListener("keydown", ({ key }) => (pointing &&= key !== "Tab" && key !== "Enter"));
  document.addEventListener("click", ignoreUnlessFirst, { capture: true });
}

/**
 * Ignores the second half of a double click in two cases: if the first was inside an element marked `data-once`, such
 * as a form that enters an answer, or if the first scrolled the board under or away from the pointer.
 * @param {MouseEvent} click
 */
function ignoreUnlessFirst(click) {
  const isIn = (/** @type {string} */ selector) => click.target instanceof Element && !!click.target.closest(selector);
  const isOnBoard = isIn("#board-frame");
  if (click.detail <= 1) firstClick = { actsOnce: isIn("[data-once]"), isOnBoard };
  if (click.detail <= 1 || (!firstClick.actsOnce && isOnBoard === firstClick.isOnBoard)) return;
  click.preventDefault();
  click.stopPropagation();
}
