/** @import { ApiError } from "../api.js" */
/** @import { Game } from "../types.js" */
import { words } from "../words/language.js";

/**
 * Why an edit was refused. Of a board that is too small for what lies on it, the service would say only that a row or
 * a column is out of range, which is not what was edited.
 *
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
