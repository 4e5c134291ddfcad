/** @import { Attempt, Diagnosis } from "../types.js" */
import { diagnose, endTimes } from "../api.js";
import { suite } from "./suite.js";

/**
 * @typedef {object} Assessment What the service says about the answers of a search.
 * @property {Diagnosis} diagnosis
 * @property {ReadonlyMap<string, number | undefined>} rightAnswers by input
 * @property {number} untried how many cases of the standard suite have no answer yet
 */

/** @type {Map<string, number | undefined>} */
const rightAnswers = new Map();

/**
 * @param {Attempt[]} attempts
 * @param {AbortSignal} signal
 * @returns {Promise<Assessment>}
 */
export async function assess(attempts, signal) {
  const inputs = attempts.map(({ input }) => input);
  const [cases] = await Promise.all([suite(signal), fetchRightAnswers(inputs, signal)]);
  const untried = cases.filter(({ input }) => !inputs.includes(input)).length;
  return { diagnosis: await diagnose(attempts, signal), rightAnswers, untried };
}

/**
 * @param {string[]} inputs
 * @param {AbortSignal} signal
 */
async function fetchRightAnswers(inputs, signal) {
  const unknown = inputs.filter((input) => !rightAnswers.has(input));
  if (unknown.length === 0) return;
  const answers = await endTimes(unknown, signal);
  unknown.forEach((input, index) => rightAnswers.set(input, answers[index]));
}
