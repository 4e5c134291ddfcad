// Reads and writes replay links, such as #v=1&size=6&apples=3.4,2.5&turns=3R,15L&at=4. The Java class ReplayLink writes
// the same. People keep links, so every version that was ever written must stay readable.

/** @import { Cell, Game, Turn, View } from "../types.js" */
import { cellKey, sameCell, TOP_LEFT } from "./cells.js";

const VERSION = "1";
const PARTS = ["v", "size", "apples", "turns", "start", "growth", "follow", "at"];
/** Matches what a link picks up from the sentence around it: a bracket, a full stop or a Korean particle. */
const STRAY_ENDING = /(?<=[\dA-Za-z])[^\dA-Za-z]+$/;

export class LinkError extends Error {
  /**
   * @param {"damagedLink" | "unknownLinkVersion"} kind
   * @param {string} culprit the piece of the link that could not be read
   */
  constructor(kind, culprit) {
    super(`${kind}: ${culprit}`);
    this.kind = kind;
    this.culprit = culprit;
  }
}

/**
 * @param {Game} game
 * @param {View} view
 */
export function writeLink(game, { second, follow }) {
  const following = follow === undefined ? "" : `&follow=${Number(follow)}`;
  return `#v=${VERSION}&${writeGame(game)}${following}&at=${second}`;
}

/**
 * Writes the parts of a link that describe the game. The address of a picture spells them the same way.
 * @param {Game} game
 */
export function writeGame({ boardSize, apples, turns, start, growth }) {
  const parts = [`size=${boardSize}`];
  if (apples.length > 0) parts.push(`apples=${apples.map(cellKey).join(",")}`);
  if (turns.length > 0) parts.push(`turns=${turns.map(({ time, direction }) => time + direction[0]).join(",")}`);
  if (!sameCell(start, TOP_LEFT)) parts.push(`start=${cellKey(start)}`);
  if (growth !== "APPLES") parts.push(`growth=${growth}`);
  return parts.join("&");
}

/**
 * Parses a link, and checks only its syntax. The service decides whether the game is valid.
 * @param {string} hash
 * @returns {{ game: Game, at: number | undefined, follow: boolean | undefined }}
 * @throws {LinkError}
 */
export function readLink(hash) {
  const parts = new URLSearchParams(hash.slice(1));
  const lastName = [...parts.keys()].at(-1);
  const version = parts.get("v") ?? "";
  if (/^\d+$/.test(version) && version !== VERSION) throw new LinkError("unknownLinkVersion", version);
  if (version !== VERSION) damaged(hash);
  for (const [name, value] of parts) {
    if (!PARTS.includes(name) || parts.getAll(name).length > 1) damaged(value ? `${name}=${value}` : name);
  }

  /**
   * @template T
   * @param {string} name
   * @param {(text: string) => T | undefined} read
   */
  const part = (name, read) => {
    const text = parts.get(name);
    if (text === null) return undefined;
    return read(name === lastName ? text.replace(STRAY_ENDING, "") : text) ?? damaged(`${name}=${text}`);
  };
  /**
   * @template T
   * @param {string} name
   * @param {(text: string) => T | undefined} read
   */
  const list = (name, read) => part(name, (text) => text.split(",").map((it) => read(it) ?? damaged(`${name}=${it}`)));

  const game = {
    boardSize: part("size", readNumber) ?? damaged("size="),
    apples: list("apples", readCell) ?? [],
    turns: list("turns", readTurn) ?? [],
    start: part("start", readCell) ?? TOP_LEFT,
    growth: part("growth", readGrowth) ?? "APPLES",
  };
  return { game, at: part("at", readNumber), follow: part("follow", readSwitch) };
}

/** @param {string} text */
function readNumber(text) {
  return /^\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
}

/**
 * @param {string} text
 * @returns {Cell | undefined}
 */
function readCell(text) {
  const [row, col, ...rest] = text.split(".").map(readNumber);
  return row === undefined || col === undefined || rest.length > 0 ? undefined : { row, col };
}

/**
 * @param {string} text
 * @returns {Turn | undefined}
 */
function readTurn(text) {
  const time = readNumber(text.slice(0, -1));
  if (time === undefined || !/[LR]$/.test(text)) return undefined;
  return { time, direction: text.endsWith("L") ? "LEFT" : "RIGHT" };
}

/**
 * @param {string} text
 * @returns {Game["growth"] | undefined}
 */
function readGrowth(text) {
  return text === "APPLES" || text === "ALWAYS" ? text : undefined;
}

/** @param {string} text */
function readSwitch(text) {
  return text === "0" || text === "1" ? text === "1" : undefined;
}

/**
 * @param {string} culprit
 * @returns {never}
 */
function damaged(culprit) {
  throw new LinkError("damagedLink", culprit);
}
