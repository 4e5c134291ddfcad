// An answer that is typed but not yet entered is kept in the tab, under what it answers.

import { recall, remember } from "../storage.js";

/** @type {Record<string, string | undefined>} */
const typed = JSON.parse(recall("sessionStorage", "typed") ?? "{}");

/** @param {string} question */
export function typedAnswer(question) {
  return typed[question];
}

/**
 * @param {string} question
 * @param {string | undefined} text nothing to forget it
 */
export function keepTypedAnswer(question, text) {
  typed[question] = text;
  remember("sessionStorage", "typed", JSON.stringify(typed));
}
