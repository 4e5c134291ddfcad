/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function clamp(value, min, max) {
  return Math.max(min, Math.min(value, max));
}

/**
 * Returns how many numbers of an ascending list are at most the limit.
 * @param {number[]} ascending
 * @param {number} limit
 */
export function countUpTo(ascending, limit) {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Writes 12345 as 12,345, as English and Korean both do.
 *
 * @type {(value: number) => string}
 */
export const grouped = new Intl.NumberFormat("en").format;

/** @param {number} bytes */
export function megabytes(bytes) {
  return (bytes / 1e6).toFixed(1);
}
