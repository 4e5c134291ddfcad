/** @import { BugFinder } from "./bug-finder.js" */
import { words } from "../words/language.js";

/** Of the wrong programs that were tried, nine in ten failed within this many inputs. */
const INPUTS_THAT_FIND_MOST_BUGS = 10;

/**
 * Says how far the search by hand has come, and what its answers show so far.
 * @param {BugFinder} finder
 */
export function searchProgress(finder) {
  const { search, assessment, error } = finder;
  if (error) return error.message;
  if (!assessment) return search.attempts.length > 0 ? words().waiting : words().firstInput;
  const { passed, failed, stillOpen } = assessment.diagnosis;
  const state = failed > 0 ? afterFailure(finder) : beforeFailure(passed, stillOpen?.games ?? 0, finder.isOver);
  return `${words().tally(passed, failed)} ${state}`;
}

/**
 * @param {number} passed
 * @param {number} untried
 * @param {boolean} isOver
 */
function beforeFailure(passed, untried, isOver) {
  const total = passed + untried;
  if (untried === 0) return words().noBugFound(total);
  const shown = passed < INPUTS_THAT_FIND_MOST_BUGS ? words().tooFewToTell : words().rarerBugsRemain(untried);
  return `${isOver ? words().stoppedEarly(passed, total) : words().seekingFailure(passed, total)} ${shown}`;
}

/** @param {BugFinder} finder */
function afterFailure({ offer, isOver, loneFailure, failureToRecheck }) {
  if (!offer) return words().searchDone;
  if (isOver) return loneFailure ? words().stoppedOnLoneFailure : words().searchStopped;
  return failureToRecheck ? words().recheckFailure : words().narrowing;
}
