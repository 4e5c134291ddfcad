import { Signal } from "../signal.js";
import { readStored, writeStored } from "../storage.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

const WORDS = { en, ko };

/** @typedef {keyof typeof WORDS} Language */

/** @type {Signal<Language>} */
export const languageChanged = new Signal();

const chosen = readStored("localStorage", "language") ?? "";
/** @type {Language} */
let current = [chosen, ...navigator.languages].map((tag) => tag.split("-")[0]).find(isLanguage) ?? "en";

export const language = () => current;
export const words = () => WORDS[current];

/** Puts the page in the reader's language, and connects the buttons that change it. */
export function connectLanguage() {
  for (const button of document.querySelectorAll("button[lang]")) {
    const choice = button.getAttribute("lang") ?? "";
    if (isLanguage(choice)) button.addEventListener("click", () => choose(choice));
  }
  translate();
}

/** @param {Language} choice */
function choose(choice) {
  current = choice;
  writeStored("localStorage", "language", choice);
  translate();
  languageChanged.send(choice);
}

function translate() {
  /** @type {Record<string, string>} */
  const labels = words().labels;
  document.documentElement.lang = current;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = labels[element.getAttribute("data-text") ?? ""];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = labels[element.getAttribute("data-label") ?? ""];
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
  for (const element of document.querySelectorAll("[data-placeholder]")) {
    element.setAttribute("placeholder", labels[element.getAttribute("data-placeholder") ?? ""]);
  }
  for (const button of document.querySelectorAll("button[lang]")) {
    button.setAttribute("aria-pressed", String(button.getAttribute("lang") === current));
  }
}

/**
 * @param {string} tag
 * @returns {tag is Language}
 */
function isLanguage(tag) {
  return Object.hasOwn(WORDS, tag);
}
