// Turns a diagnosis into findings for the page, which are never worded as more certain or final than they are.

/** @import { Comparison, Condition, Diagnosis, Explanation } from "../types.js" */
import { html } from "../dom.js";
import { LONG_GAME_SECONDS } from "../runner/limits.js";
import { words } from "../words/language.js";

/**
 * @typedef {object} Finding A finding is a mistake or a condition, ready for the list and for the board.
 * @property {HTMLElement[]} content
 * @property {string} cause
 * @property {number | undefined} second when it shows in the counterexample; absent if only the answer differs
 * @property {Comparison["steps"]} steps
 * @property {string} whyNoSnake
 * @property {boolean} [hasOwnInput] true if it is about another input, and so cannot be shown on the board
 */

/**
 * Returns the sentence above the list. It says how sure the diagnosis is, since the mistakes' titles do not.
 * @param {Diagnosis} diagnosis
 */
export function heading(diagnosis) {
  const { answer, endTime = 0 } = diagnosis.counterexample ?? {};
  const isLongCrash = answer === null && endTime >= LONG_GAME_SECONDS;
  const certainty = mistakeHeading(diagnosis) ?? headingWithoutMistake(diagnosis);
  return isLongCrash ? `${words().longGameCrash} ${certainty}` : certainty;
}

/**
 * Returns the service's own heading for the first or the likely mistake, if the diagnosis names one.
 * @param {Diagnosis} diagnosis
 */
export function mistakeHeading({ explanations, likelyMistake }) {
  return (explanations.at(0) ?? likelyMistake?.explanation)?.heading;
}

/** @param {Diagnosis} diagnosis */
function headingWithoutMistake({ conditions = [], next }) {
  const isFinal = next.length === 0;
  if (conditions.length > 0) return isFinal ? words().onlyConditions : words().conditionsSoFar;
  return isFinal ? words().unexplained : words().unexplainedSoFar;
}

/** @param {Diagnosis} diagnosis */
export function likeliestCause(diagnosis) {
  return findingsOf(diagnosis).at(likeliest(diagnosis))?.cause;
}

/**
 * Returns the index of the first mistake or, if there is none, of a condition that holds in the counterexample.
 * @param {Diagnosis} diagnosis
 */
export function likeliest({ explanations, conditions = [] }) {
  const index = conditions.findIndex(({ input }) => input === undefined);
  return explanations.length > 0 || index < 0 ? 0 : index;
}

/** @param {Diagnosis} diagnosis */
export function findingsOf(diagnosis) {
  const { explanations, likelyMistake, conditions = [] } = diagnosis;
  if (likelyMistake) return [ofLikelyMistake(likelyMistake), ...(likelyMistake.conditions ?? []).map(ofCondition)];
  return [...explanations.map((it) => ofExplanation(it, diagnosis)), ...conditions.map(ofCondition)];
}

/**
 * @param {Explanation} explanation
 * @param {Diagnosis} diagnosis
 * @returns {Finding}
 */
function ofExplanation(explanation, { conclusive, explanations }) {
  const finding = ofMistakes(explanation);
  const named = conclusive ? finding.cause : words().possibly(finding.cause);
  const index = explanations.indexOf(explanation);
  const cause = explanations.length > 1 ? `${named} ${words().oneOf(index + 1, explanations.length)}` : named;
  // The first explanation's heading already stands above the list.
  const intro = index > 0 ? [html("p", {}, explanation.heading)] : [];
  return { ...finding, content: [...intro, ...finding.content], cause };
}

/**
 * @param {NonNullable<Diagnosis["likelyMistake"]>} likelyMistake
 * @returns {Finding}
 */
function ofLikelyMistake({ explanation, otherBug }) {
  const finding = ofMistakes(explanation);
  const content = [...finding.content, html("p", { class: "other-bug" }, otherBug)];
  return { ...finding, content, cause: words().likelyWithAnotherBug(finding.cause) };
}

/**
 * @param {Explanation} explanation
 * @returns {Finding}
 */
function ofMistakes(explanation) {
  const { mistakes, firstWrongSecond, steps = [] } = explanation;
  const content = mistakes.flatMap(({ id, title, advice }) => [
    html("h3", { "data-mistake": id }, title),
    html("p", {}, advice),
  ]);
  const cause = mistakes.map(({ title }) => title).join(" + ");
  return { content, cause, second: firstWrongSecond, steps, whyNoSnake: whyNoSnake(explanation) };
}

/** @param {Explanation} explanation */
function whyNoSnake({ firstWrongSecond, steps }) {
  if (firstWrongSecond === undefined) return words().sameSnake;
  return steps?.length ? "" : words().snakeNotDrawn;
}

/**
 * @param {Condition} condition
 * @returns {Finding}
 */
function ofCondition({ text, firstSecond, input }) {
  /** @type {HTMLElement[]} */
  const content = [html("h3", { class: "condition" }, text)];
  if (input) {
    const example = html("pre", { tabindex: 0 }, input);
    return {
      content: [...content, example],
      cause: "",
      second: undefined,
      steps: [],
      whyNoSnake: "",
      hasOwnInput: true,
    };
  }
  if (firstSecond !== undefined) content.push(html("p", {}, words().firstHappens(firstSecond)));
  return { content, cause: text, second: firstSecond, steps: [], whyNoSnake: "" };
}
