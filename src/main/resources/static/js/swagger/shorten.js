// Swagger UI colours a reply token by token, and freezes on the 20 MB trace of the longest contest game.

const MAX_LENGTH_SHOWN = 50_000;
const MAX_VALUES_SHOWN = 1_000;
const MAX_STRING_SHOWN = 1_000;

/**
 * @template {{ text?: unknown, data?: unknown, body?: unknown, obj?: unknown, headers?: Record<string, unknown> }} Reply
 * @param {Reply} reply
 * @returns {Reply}
 */
export function shortenReply(reply) {
  const { text, body } = reply;
  const isPicture = String(reply.headers?.["content-type"]).startsWith("image/");
  if (typeof text !== "string" || text.length <= MAX_LENGTH_SHOWN || isPicture) return reply;
  const size = text.length.toLocaleString("en");
  const note = `Only the start of this reply of ${size} characters is shown. Run the curl line above for all of it.`;
  const shown =
    typeof body === "object" && body !== null
      ? JSON.stringify({ "(cut short by this page)": note, ...Object(prune(body, { values: MAX_VALUES_SHOWN })) })
      : `(${note})\n${text.slice(0, text.lastIndexOf("\n", MAX_LENGTH_SHOWN) + 1 || MAX_LENGTH_SHOWN)}…`;
  return Object.assign(reply, { text: shown, data: shown, body: undefined, obj: undefined });
}

/**
 * Cuts lists short once the budget is spent, so that what is shown is still JSON.
 *
 * @param {unknown} value
 * @param {{ values: number }} budget
 * @returns {unknown}
 */
function prune(value, budget) {
  budget.values--;
  if (Array.isArray(value)) {
    const kept = [];
    while (kept.length < value.length && budget.values > 0) kept.push(prune(value[kept.length], budget));
    return kept.length < value.length ? [...kept, `… and ${value.length - kept.length} more`] : kept;
  }
  if (typeof value === "object" && value !== null) {
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, prune(member, budget)]));
  }
  const isLong = typeof value === "string" && value.length > MAX_STRING_SHOWN;
  return isLong ? `${value.slice(0, MAX_STRING_SHOWN)}…` : value;
}
