let pointing = false;
let firstClick = { actsOnce: false, isOnBoard: false };

/** Whether the focus is where a mouse or a finger left it, rather than where the keyboard took it. */
export const focusIsFromPointer = () => pointing;

export function connectPointer() {
  document.addEventListener("pointerdown", () => (pointing = true));
  document.addEventListener("keydown", ({ key }) => (pointing &&= key !== "Tab" && key !== "Enter"));
  document.addEventListener("click", ignoreUnlessFirst, { capture: true });
}

/**
 * A double click on a button marked `data-once`, such as one that enters an answer, acts once, whatever has come under
 * the pointer by its second half. Nor does a double click edit a board that its first half has scrolled into sight.
 *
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
