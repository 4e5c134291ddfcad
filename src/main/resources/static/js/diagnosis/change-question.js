/** @import { Attempt } from "../types.js" */
/** @import { BugFinder } from "./bug-finder.js" */
import { button, byId, html } from "../dom.js";
import { words } from "../words/language.js";

/** Asks "Have you changed your program?", because answers from two versions would give a diagnosis of neither. */
export class ChangeQuestion {
  #box;
  #finder;

  /**
   * @param {string} boxId
   * @param {BugFinder} finder
   */
  constructor(boxId, finder) {
    this.#box = byId(boxId, HTMLElement);
    this.#finder = finder;
  }

  /**
   * @param {Attempt | undefined} attempt the answer that starts a new search if the program has changed, and joins this
   *   one if not
   */
  draw(attempt) {
    if (!attempt) return this.#box.replaceChildren();
    const earlier = this.#finder.attemptOn(attempt.input);
    const reason = earlier ? words().answerDiffers(earlier.answer) : words().searchHasAnswers;
    const yes = button(words().programChanged, () => this.#finder.startOver([attempt]));
    const no = button(earlier ? words().answerMistyped : words().programUnchanged, () =>
      this.#finder.continueWith(attempt),
    );
    this.#box.replaceChildren(
      html("p", { role: "alert", tabindex: -1 }, `${reason} ${words().haveYouChangedIt}`),
      html("div", { class: "row wrapping" }, yes, no),
    );
  }

  /** Focuses the question and not a button, so that a second Enter chooses nothing. */
  focus() {
    this.#box.querySelector("p")?.focus();
    this.#box.scrollIntoView({ block: "nearest" });
  }
}
