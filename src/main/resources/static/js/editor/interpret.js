/** @import { ApiError } from "../api.js" */
/** @import { Source } from "../types.js" */
import { asApiError } from "../api.js";
import { Replay } from "../replay/replay.js";

/**
 * Has the service play a text. If the format is 10875 but the typed text is a whole game of problem 3190, the format
 * switches. That is not a guess, because no text is valid in both. A text that is valid in neither keeps its format.
 * @param {Source} source
 * @param {boolean} typed false if the text came with its format, or the format has just been chosen
 * @param {AbortSignal} signal
 * @returns {Promise<{ source: Source, outcome: Replay | ApiError }>}
 */
export async function interpret(source, typed, signal) {
  const outcome = await Replay.of(source.text, source.format, signal).catch(asApiError);
  if (!typed || source.format === "3190" || outcome instanceof Replay || !outcome.isRefusal) return { source, outcome };
  const usual = await Replay.of(source.text, "3190", signal).catch(asApiError);
  return usual instanceof Replay ? { source: { ...source, format: "3190" }, outcome: usual } : { source, outcome };
}
