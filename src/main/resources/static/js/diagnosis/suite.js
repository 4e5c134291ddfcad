/** @import { TestCase } from "../types.js" */
import { testCases } from "../api.js";
import { language } from "../words/language.js";

/** @type {Map<string, TestCase[]>} by language, as each case says its purpose */
const fetched = new Map();

/** @param {AbortSignal} [signal] */
export async function suite(signal) {
  const wanted = language();
  const cases = fetched.get(wanted) ?? (await testCases({}, signal));
  fetched.set(wanted, cases);
  return cases;
}
