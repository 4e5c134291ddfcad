/** @import { Game } from "../types.js" */
import { sameCell, TOP_LEFT } from "./cells.js";

/** Linux refuses a single argument over 128 KiB. */
const MAX_ARGUMENT_LENGTH = 100_000;

/** @param {string} text */
export function isJson(text) {
  return text.trimStart().startsWith("{");
}

/**
 * Returns whether the contest's text can hold the game. It cannot hold another start cell or growth rule.
 * @param {Game} game
 */
export function fitsContestText(game) {
  return sameCell(game.start, TOP_LEFT) && game.growth === "APPLES";
}

/** @param {Game} game */
export function asContestText({ boardSize, apples, turns }) {
  const appleLines = apples.map(({ row, col }) => `${row} ${col}`);
  const turnLines = turns.map(({ time, direction }) => `${time} ${direction === "LEFT" ? "L" : "D"}`);
  return [boardSize, apples.length, ...appleLines, turns.length, ...turnLines, ""].join("\n");
}

/**
 * Writes one apple or turn on each line, so that an error's line number points at just one.
 * @param {Game} game
 */
export function asJson(game) {
  const members = Object.entries(withoutDefaults(game)).map(([name, value]) => `  "${name}": ${laidOut(value)}`);
  return `{\n${members.join(",\n")}\n}\n`;
}

/** @param {Game} game */
export function asPlainestText(game) {
  return fitsContestText(game) ? asContestText(game) : asJson(game);
}

/**
 * @param {Game} game
 * @param {URL} endpoint
 */
export function asCurl(game, endpoint) {
  const json = JSON.stringify(withoutDefaults(game));
  const curl = `curl '${endpoint.href.replaceAll("'", "%27")}' -H 'Content-Type: application/json'`;
  return json.length <= MAX_ARGUMENT_LENGTH ? `${curl} -d '${json}'` : `echo '${json}' | ${curl} -d @-`;
}

/** @param {Game} game */
function withoutDefaults({ boardSize, apples, turns, start, growth }) {
  return {
    boardSize,
    apples,
    turns,
    ...(sameCell(start, TOP_LEFT) ? {} : { start }),
    ...(growth === "APPLES" ? {} : { growth }),
  };
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function laidOut(value) {
  if (Array.isArray(value) && value.length > 0) return `[\n    ${value.map(laidOut).join(",\n    ")}\n  ]`;
  return JSON.stringify(value).replaceAll(/[:,]/g, "$& ");
}
