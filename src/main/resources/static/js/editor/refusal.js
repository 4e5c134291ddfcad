/** @import { ApiError } from "../api.js" */
/** @import { Game } from "../types.js" */
import { words } from "../words/language.js";

/**
 * Says why an edit was refused. If a board is made too small for an apple, the service would only say that a row or a
 * column is out of range, although the user edited neither.
 * @param {ApiError} refusal
 * @param {Game} before
 * @param {Game} edited
 */
export function whyRefused({ faults: [{ pointer = "" }], message }, before, edited) {
  const [, member, index] = pointer.split("/");
  const isResize = edited.boardSize !== before.boardSize;
  if (isResize && member === "apples") return words().appleInTheWay(edited.apples[Number(index)]);
  if (isResize && member === "start") return words().startInTheWay(edited.start);
  return message;
}
