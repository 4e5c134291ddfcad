/** @import { Diagnosis, Fault, Game, InputFormat, Simulation, Step } from "./types.js" */
import { isJson } from "./game/writing.js";
import { clamp } from "./numbers.js";
import { language, words } from "./words/language.js";

const RETRIES_WHEN_BUSY = 2;
const LONGEST_WAIT_SECONDS = 10;

/** Relative, like every address here, so that the page works under a proxy's prefix. */
export const SIMULATIONS = "api/v1/simulations";

/** A request that failed, with a message fit to show. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {Fault[]} faults what is wrong with the request; none if the service or the network is to blame
   */
  constructor(message, faults = []) {
    super(message);
    this.faults = faults;
  }
}

/**
 * Has the service read and play a game, given as contest text or JSON.
 *
 * @param {string} text
 * @param {InputFormat} inputFormat
 * @param {number} to the last second of the trace to bring along
 * @returns {Promise<Simulation>}
 */
export function simulate(text, inputFormat, to) {
  const query = { include: "game,meals", trace: true, body: false, to, ...(isJson(text) ? {} : { inputFormat }) };
  return post(SIMULATIONS, query, text, (reply) => reply.json());
}

/**
 * @param {Game} game
 * @param {number} from
 * @param {number} to
 * @returns {Promise<Step[]>}
 */
export function traceWindow(game, from, to) {
  return post(SIMULATIONS, { trace: true, body: false, from, to }, game, async (reply) => (await reply.json()).trace);
}

/**
 * @param {string} input contest text
 * @param {number | null} answer null if the program printed no number
 * @returns {Promise<Diagnosis>}
 */
export function diagnose(input, answer) {
  return post("api/v1/diagnoses", {}, { attempts: [{ input, answer }] }, (reply) => reply.json());
}

/**
 * @param {Game} game
 * @param {{ format: "gif", from: number, to: number } | { format: "svg", at: number }} query
 */
export function picture(game, query) {
  return post("api/v1/pictures", query, game, (reply) => reply.blob());
}

/**
 * Lets a caller catch failed requests without hiding the page's own bugs.
 *
 * @param {unknown} error
 */
export function asApiError(error) {
  if (error instanceof ApiError) return error;
  throw error;
}

/**
 * @template T
 * @param {string} path
 * @param {Record<string, string | number | boolean>} query
 * @param {string | object} body
 * @param {(reply: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
async function post(path, query, body, read) {
  const parameters = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  const typed = typeof body === "string";
  try {
    const reply = await fetchPatiently(`${path}?${parameters}`, {
      method: "POST",
      headers: { "Content-Type": typed ? "text/plain" : "application/json", "Accept-Language": language() },
      body: typed ? body : JSON.stringify(body),
    });
    if (!reply.ok) throw await refusal(reply);
    return await read(reply);
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(words().unreachable);
  }
}

/**
 * @param {string} url
 * @param {RequestInit} request
 */
async function fetchPatiently(url, request) {
  for (let retries = 0; ; retries++) {
    const reply = await fetch(url, request);
    if (reply.status !== 503 || retries === RETRIES_WHEN_BUSY) return reply;
    const seconds = clamp(Number(reply.headers.get("Retry-After")) || 1, 1, LONGEST_WAIT_SECONDS);
    await new Promise((resume) => setTimeout(resume, seconds * 1000));
  }
}

/** @param {Response} reply */
async function refusal(reply) {
  // A proxy's error page is not a problem document.
  const problem = await reply.json().catch(() => null);
  const detail = problem?.detail ?? words().failedWith(reply.status);
  if (reply.status >= 500) return new ApiError(detail);
  return new ApiError(detail, problem?.errors?.length ? problem.errors : [{ detail }]);
}
