/** @import { JudgeRequest, Report, Ruling } from "./runner/types.js" */
/** @import { Attempt, Diagnosis, Fault, Game, InputFormat, PictureLimits, Simulation, Step } from "./types.js" */
import { isJson } from "./game/writing.js";
import { clamp } from "./numbers.js";
import { Signal } from "./signal.js";
import { language, words } from "./words/language.js";

const RETRIES_WHEN_BUSY = 2;
const LONGEST_PAUSE_SECONDS = 10;
/** Whoever has waited this long is told that the service is busy, and not kept waiting for another try. */
const LAST_RETRY_MILLIS = 10_000;
/** Well past the 20 seconds that a busy service lets a call wait before it says so. */
const TIMEOUT_MILLIS = 60_000;

/** Relative, like every address here, so that the page works under a proxy's prefix. */
export const SIMULATIONS = "api/v1/simulations";
export const PICTURES = "api/v1/pictures";

/** @type {Signal<void>} a call has succeeded, so what was said about a silent service no longer holds */
export const serviceAnswered = new Signal();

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
 * @param {JudgeRequest} request
 * @param {AbortSignal} signal
 * @returns {Promise<Ruling>}
 */
export function ruling(request, signal) {
  return call("api/page/rulings", { body: request, signal });
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<{ report: Report, hints: { sourcePattern: string, errorPattern: string, sentence: string }[] }>}
 */
export function compileErrorReport(signal) {
  return call("api/page/compile-error", { signal });
}

/**
 * @param {Attempt[]} attempts
 * @param {AbortSignal} signal
 * @returns {Promise<(number | undefined)[]>} none for a game that is not valid
 */
export async function endTimes(attempts, signal) {
  const body = attempts.map(({ input }) => input).join("\n");
  /** @type {{ results: { result?: Simulation }[] }} */
  const { results } = await call(`${SIMULATIONS}/batch`, { body, signal });
  return results.map(({ result }) => result?.endTime);
}

/**
 * @param {Game} game
 * @param {{ format: "gif", from: number, to: number, fps: number } | { format: "svg", at: number }} query
 * @returns {Promise<Blob>}
 */
export function picture(game, query) {
  return call(PICTURES, { query, body: game, as: "blob" });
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
 */
async function call(path, { query = {}, body, signal, as = "json" }) {
  const parameters = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  const typed = typeof body === "string";
  const deadline = AbortSignal.timeout(TIMEOUT_MILLIS);
  try {
    const reply = await fetchPatiently(`${path}?${parameters}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": typed ? "text/plain" : "application/json", "Accept-Language": language() },
      body: typed ? body : JSON.stringify(body),
      signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
    });
    if (!reply.ok) throw await refusal(reply);
    const content = await reply[as]();
    serviceAnswered.send();
    return content;
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(deadline.aborted ? words().timedOut : words().unreachable);
  }
}

/**
 * @param {string} url
 * @param {RequestInit} request
 */
async function fetchPatiently(url, request) {
  const lastRetry = performance.now() + LAST_RETRY_MILLIS;
  for (let retries = 0; ; retries++) {
    const reply = await fetch(url, request);
    if (reply.status !== 503 || retries === RETRIES_WHEN_BUSY || performance.now() > lastRetry) return reply;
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
function forSolvers({ code, hint, detail }) {
  return words().hints[hint ?? ""] ?? words().faults[code] ?? detail;
}
