/**
 * @param {string} text
 * @returns {Promise<boolean>} false where copying is not allowed, as on a page served over plain HTTP from another
 *   machine
 */
export async function copyToClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
