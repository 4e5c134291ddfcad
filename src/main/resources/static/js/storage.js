// Storage may be switched off or full. The page then goes on working, but remembers nothing.

const PREFIX = "snake-simulator.";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @param {Area} area
 * @param {string} key
 * @returns {any} null if there is nothing
 */
export function readStored(area, key) {
  try {
    const text = globalThis[area].getItem(PREFIX + key);
    // The page's language is stored as a bare word, and everything else as JSON.
    return text && /^[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {string | object | undefined} value the value, or undefined to remove it
 */
export function writeStored(area, key, value) {
  try {
    const text = typeof value === "object" ? JSON.stringify(value) : value;
    // An unchanged value is not written, because another tab would get an event and write it back.
    if (text === globalThis[area].getItem(PREFIX + key)) return;
    // The old value is removed first, so that it cannot be mistaken for a new one that did not fit.
    globalThis[area].removeItem(PREFIX + key);
    if (text) globalThis[area].setItem(PREFIX + key, text);
  } catch {
    // The page works without storage, so the failure is ignored.
  }
}
