// Storage may be switched off or full. The page then works on, and only forgets.

const PREFIX = "snake-simulator.";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @param {Area} area
 * @param {string} key
 */
export function recall(area, key) {
  try {
    return window[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {string | null} value null to forget
 */
export function remember(area, key, value) {
  try {
    // Removed first, so that an older value never stands in for one that did not fit.
    window[area].removeItem(PREFIX + key);
    if (value !== null) window[area].setItem(PREFIX + key, value);
  } catch {
    // See above.
  }
}

/**
 * Calls the listener when another tab may have changed what `localStorage` holds under the key.
 *
 * @param {string} key
 * @param {() => void} listener
 */
export function onChangeElsewhere(key, listener) {
  // Each write starts with a removal, which is no change yet.
  addEventListener("storage", (event) => event.key === PREFIX + key && event.newValue !== null && listener());
  // A page that Back brings out of the browser's cache has heard no events meanwhile.
  addEventListener("pageshow", (event) => event.persisted && listener());
}
