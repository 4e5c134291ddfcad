/** @import { Attempt, Diagnosis, Fault, Game, InputFormat, PictureLimits, Simulation, Step } from "./types.js" */
import { isJson } from "./game/writing.js";
import { clamp } from "./numbers.js";
import { language, words } from "./words/language.js";

const RETRIES_WHEN_BUSY = 2;
const LONGEST_PAUSE_SECONDS = 10;
/** A busy service lets a call wait up to 15 seconds for its turn. */
const TIMEOUT_MILLIS = 20_000;
const PICTURE_TIMEOUT_MILLIS = 60_000;

/** Relative, like every address here, so that the page works under a proxy's prefix. */
export const SIMULATIONS = "api/v1/simulations";
export const PICTURES = "api/v1/pictures";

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

  /** Whether the request is to blame, so that sending it again would not help. */
  get isRefusal() {
    return this.faults.length > 0;
  }
}

/**
 * Has the service read and play a game, given as contest text or JSON.
 *
 * @param {string} text
 * @param {InputFormat} inputFormat
 * @param {number} to the last second of the trace to bring along
 * @param {AbortSignal} [signal]
 * @returns {Promise<Simulation>}
 */
export function simulate(text, inputFormat, to, signal) {
  const query = { include: "game,meals", trace: true, body: false, to };
  if (isJson(text)) return call(SIMULATIONS, { query, body: text, signal });
  // Without any line end, the service would suspect curl of having stripped them.
  return call(SIMULATIONS, { query: { ...query, inputFormat }, body: `${text}\n`, signal });
}

/**
 * @param {Game} game
 * @param {number} from
 * @param {number} to
 * @param {AbortSignal} [signal]
 * @returns {Promise<Step[]>}
 */
export async function traceWindow(game, from, to, signal) {
  return (await call(SIMULATIONS, { query: { trace: true, body: false, from, to }, body: game, signal })).trace;
}

/**
 * @param {Attempt[]} attempts
 * @param {AbortSignal} signal
 * @returns {Promise<Diagnosis>}
 */
export function diagnose(attempts, signal) {
  return call("api/v1/diagnoses", { body: { attempts }, signal });
}

/**
 * @param {Game} game
 * @param {{ format: "gif", from: number, to: number, fps: number } | { format: "svg", at: number }} query
 * @param {AbortSignal} signal
 * @returns {Promise<Blob>}
 */
export function picture(game, query, signal) {
  return call(PICTURES, { query, body: game, signal, as: "blob", timeout: PICTURE_TIMEOUT_MILLIS });
}

/** @returns {Promise<PictureLimits>} */
export function pictureLimits() {
  return call(`${PICTURES}/limits`, {});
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
 * @param {string} path
 * @param {object} options
 * @param {Record<string, string | number | boolean>} [options.query]
 * @param {string | object} [options.body] makes the call a POST
 * @param {AbortSignal} [options.signal]
 * @param {"json" | "blob"} [options.as]
 * @param {number} [options.timeout] in milliseconds, for the whole call with its retries
 */
async function call(path, { query = {}, body, signal, as = "json", timeout = TIMEOUT_MILLIS }) {
  const parameters = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  const typed = typeof body === "string";
  const deadline = AbortSignal.timeout(timeout);
  try {
    const reply = await fetchPatiently(`${path}?${parameters}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": typed ? "text/plain" : "application/json", "Accept-Language": language() },
      body: typed ? body : JSON.stringify(body),
      signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
    });
    if (!reply.ok) throw await refusal(reply);
    return await reply[as]();
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(deadline.aborted ? words().timedOut : words().unreachable);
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
    const seconds = clamp(Number(reply.headers.get("Retry-After")) || 1, 1, LONGEST_PAUSE_SECONDS);
    await new Promise((resume) => setTimeout(resume, seconds * 1000));
  }
}

/** @param {Response} reply */
async function refusal(reply) {
  // A proxy's error page is not a problem document.
  const problem = await reply.json().catch(() => null);
  if (reply.status === 503) return new ApiError(words().busy);
  if (reply.status >= 500 || !problem?.errors?.length) return new ApiError(words().failedWith(reply.status));
  /** @type {Fault[]} */
  const faults = problem.errors.map((/** @type {Fault} */ fault) => ({ ...fault, detail: forSolvers(fault) }));
  return new ApiError(faults[0].detail, faults);
}

/**
 * The service advises programs that call it. Where that advice is of no use on the page, the page gives its own.
 *
 * @param {Fault} fault
 */
function forSolvers({ code, detail }) {
  if (detail.includes("inputFormat=10875")) return words().fitsFormat(detail.includes("3190") ? "3190" : "10875");
  if (code === "TRAILING_CONTENT" && detail.includes("/api/")) return words().oneGameOnly;
  return words().faults[code] ?? detail;
}
