/** @import { Attempt, Diagnosis } from "../types.js" */
import { diagnose, endTimes } from "../api.js";

/**
 * @typedef {object} Assessment What the service says about the answers of a search.
 * @property {Diagnosis} diagnosis
 * @property {ReadonlyMap<string, number | undefined>} rightAnswers by input
 */

/** @type {Map<string, number | undefined>} */
const rightAnswers = new Map();

/**
 * @param {Attempt[]} attempts
 * @param {AbortSignal} signal
 * @returns {Promise<Assessment>}
 */
export async function assess(attempts, signal) {
  const unknown = attempts.map(({ input }) => input).filter((input) => !rightAnswers.has(input));
  if (unknown.length > 0) {
    const answers = await endTimes(unknown, signal);
    unknown.forEach((input, index) => rightAnswers.set(input, answers[index]));
  }
  return { diagnosis: await diagnose(attempts, signal), rightAnswers };
}
