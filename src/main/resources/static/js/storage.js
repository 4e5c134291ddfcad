// Storage may be switched off or full. The page then works on, and only forgets.

const PREFIX = "snake-simulator.";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @param {Area} area
 * @param {string} key
 * @returns {any} null if there is nothing
 */
export function recall(area, key) {
  try {
    const text = globalThis[area].getItem(PREFIX + key);
    // The page's language is a bare word.
    return text && /^[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {string | object | undefined} value nothing to forget it
 */
export function remember(area, key, value) {
  try {
    const text = typeof value === "object" ? JSON.stringify(value) : value;
    // Another tab would hear of it, and write it back.
    if (text === globalThis[area].getItem(PREFIX + key)) return;
    // Removed first, so that an older value never stands in for one that did not fit.
    globalThis[area].removeItem(PREFIX + key);
    if (text) globalThis[area].setItem(PREFIX + key, text);
  } catch {
    // See above.
  }
}
