/** @import { Attempt } from "../types.js" */
/** @import { BugFinder } from "./bug-finder.js" */
import { byId, html } from "../dom.js";
import { words } from "../words/language.js";

/** "Have you changed your program?" A diagnosis of answers from two versions of it would be true of neither. */
export class ChangeQuestion {
  #box;
  #finder;
  #onAnswered;

  /**
   * @param {string} boxId
   * @param {BugFinder} finder
   * @param {() => unknown} [onAnswered]
   */
  constructor(boxId, finder, onAnswered) {
    this.#box = byId(boxId, HTMLElement);
    this.#finder = finder;
    this.#onAnswered = onAnswered;
    finder.answersChanged.listen(() => this.withdraw());
  }

  /** @param {Attempt} attempt starts a new search if the program has changed, and joins this one if not */
  ask(attempt) {
    const earlier = this.#finder.attemptOn(attempt.input);
    const reason = earlier ? words().answerDiffers(earlier.answer) : words().searchHasAnswers;
    const yes = this.#button(words().programChanged, () => this.#finder.startOver([attempt]));
    const no = this.#button(earlier ? words().answerMistyped : words().programUnchanged, () =>
      this.#finder.continueWith(attempt),
    );
    this.#box.replaceChildren(
      html("p", { role: "alert", tabindex: -1 }, `${reason} ${words().haveYouChangedIt}`),
      html("div", { class: "row wrapping" }, yes, no),
    );
  }

  /** On the question and not on a button, so that a second Enter chooses nothing. */
  focus() {
    this.#box.querySelector("p")?.focus();
    this.#box.scrollIntoView({ block: "nearest" });
  }

  withdraw() {
    this.#box.replaceChildren();
  }

  /**
   * @param {string} label
   * @param {() => void} action
   */
  #button(label, action) {
    const button = html("button", { type: "button" }, label);
    button.addEventListener("click", () => {
      action();
      this.#onAnswered?.();
    });
    return button;
  }
}
