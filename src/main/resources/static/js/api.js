/** @import { JudgeRequest, JudgeResponse, Report } from "./runner/types.js" */
/** @import { Attempt, Diagnosis, Fault, Game, InputFormat, PictureLimits, Simulation, Step } from "./types.js" */
import { isJson } from "./game/writing.js";
import { clamp } from "./numbers.js";
import { Signal } from "./signal.js";
import { language, words } from "./words/language.js";

const RETRIES_WHEN_BUSY = 2;
const MAX_PAUSE_SECONDS = 10;
/** A user who has waited this long is told that the service is busy, instead of waiting for another try. */
const LAST_RETRY_MILLIS = 10_000;
/** This timeout is well past the 20 seconds after which a busy service refuses a call itself. */
const TIMEOUT_MILLIS = 60_000;

/** Every address here is relative, so that the page works under a proxy's prefix. */
export const SIMULATIONS = "api/v1/simulations";
export const PICTURES = "api/v1/pictures";

/** @type {Signal<void>} It fires when a call succeeds, so that messages about a silent service can be withdrawn. */
export const serviceAnswered = new Signal();

/** Reports a failed request, with a message that is fit to show. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {Fault[]} faults what is wrong with the request; none if the service or the network is to blame
   */
  constructor(message, faults = []) {
    super(message);
    this.faults = faults;
  }

  /** Returns whether the request itself is at fault, so that sending it again would not help. */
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
  // A line end is added, because the service assumes that curl has stripped them from a text that has none.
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
 * @returns {Promise<JudgeResponse>}
 */
export function judge(request, signal) {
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
 * @returns {Promise<(number | undefined)[]>} the end times, with undefined for a game that is not valid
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
    const seconds = clamp(Number(reply.headers.get("Retry-After")) || 1, 1, MAX_PAUSE_SECONDS);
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
 * Returns the page's own wording of a fault, if the service's advice is meant for programs that call it.
 * @param {Fault} fault
 */
function forSolvers({ code, hint, detail }) {
  return words().hints[hint ?? ""] ?? words().faults[code] ?? detail;
}
