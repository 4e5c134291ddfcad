let pointing = false;

/** Whether the focus is where a mouse or a finger left it, rather than where the keyboard took it. */
export const focusIsFromPointer = () => pointing;

export function connectPointer() {
  document.addEventListener("pointerdown", () => (pointing = true));
  document.addEventListener("keydown", ({ key }) => (pointing &&= key !== "Tab" && key !== "Enter"));
  document.addEventListener("click", ignoreUnlessFirst, { capture: true });
}

/**
 * A double click acts once, whatever has come under the pointer by its second half. Only the buttons that people press
 * in quick succession, marked `data-repeats`, take every click.
 *
 * @param {MouseEvent} click
 */
function ignoreUnlessFirst(click) {
  if (click.detail <= 1 || (click.target instanceof Element && click.target.closest("[data-repeats]"))) return;
  click.preventDefault();
  click.stopPropagation();
}
