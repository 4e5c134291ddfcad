/** @import { Attempt } from "../types.js" */

/**
 * @typedef {object} Search Only this is kept of a search, since the service works out the rest from the attempts.
 * @property {"idle" | "asking" | "stopped"} stage
 * @property {Attempt[]} attempts
 * @property {string[]} [repeated] the inputs that have been answered more than once
 * @property {Search} [cleared] the search before it was started over, until the new one gets an answer of its own
 */

/**
 * @param {Search} search
 * @param {Attempt} attempt the new attempt, which replaces an earlier answer to the same input
 * @returns {Search}
 */
export function withAnswer({ attempts, repeated = [] }, attempt) {
  const index = attempts.findIndex(({ input }) => input === attempt.input);
  return index < 0
    ? { stage: "asking", attempts: [...attempts, attempt], repeated }
    : { stage: "asking", attempts: attempts.with(index, attempt), repeated: [...repeated, attempt.input] };
}

/**
 * Takes up an answer that Explain has already been given. The search has asked for nothing, so cleared answers stay.
 * @param {Search} search a search that is empty, or that has this answer
 * @param {Attempt} attempt
 * @returns {Search}
 */
export function withExplainedAnswer(search, attempt) {
  return { ...withAnswer(search, attempt), cleared: search.cleared };
}

/**
 * Puts the search aside. If one is aside already, this one holds at most its first answer, and that one stays.
 * @param {Search} search
 * @param {Attempt[]} attempts what is known of the program as it is now
 * @returns {Search}
 */
export function startedOver(search, attempts) {
  return { stage: "asking", attempts, cleared: search.cleared ?? search };
}
