/** @import { Attempt } from "../types.js" */
/** @import { BugFinder } from "./bug-finder.js" */
import { button, byId, html, showIf } from "../dom.js";
import { words } from "../words/language.js";

/**
 * Lists the answers given so far, each marked right or wrong.
 *
 * @param {BugFinder} finder
 * @param {(attempt: Attempt) => unknown} onChange
 */
export function drawAnswerReview({ search: { attempts }, assessment }, onChange) {
  const items = attempts.map((attempt, index) => {
    const row = html(
      "div",
      {},
      html("code", {}, attempt.input.trim().replaceAll("\n", " / ")),
      html("strong", {}, String(attempt.answer ?? words().noAnswer)),
      mark(attempt, assessment?.rightAnswers[index]),
      button(words().changeAnswer, () => onChange(attempt), { class: "link" }),
    );
    return html("li", {}, row);
  });
  showIf("finder-answers", items.length > 0);
  byId("finder-answer-list", HTMLElement).replaceChildren(...items);
}

/** @param {number} index */
export function focusReviewedAnswer(index) {
  byId("finder-answer-list", HTMLElement).querySelectorAll("button")[index]?.focus();
}

/**
 * @param {Attempt} attempt
 * @param {number | undefined} rightAnswer
 */
function mark({ answer }, rightAnswer) {
  if (rightAnswer === undefined) return "";
  return answer === rightAnswer
    ? html("span", { class: "right" }, words().markedRight)
    : html("span", { class: "wrong" }, words().markedWrong(rightAnswer));
}
