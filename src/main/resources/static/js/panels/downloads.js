/** @import { Game } from "../types.js" */
import { ApiError, asApiError, picture } from "../api.js";
import { byId, html, reveal } from "../dom.js";
import { words } from "../words/language.js";

const DOWNLOAD_START_MILLIS = 60_000;

/**
 * Has a picture drawn and saves it. Each download has its own status line, and goes on whatever the user does.
 * @param {Game} game
 * @param {Parameters<typeof picture>[1]} query
 * @param {string} name
 */
export async function downloadPicture(game, query, name) {
  const line = html("li", {}, words().drawing(name));
  byId("downloads", HTMLElement).append(line);
  reveal("downloads");
  const file = await picture(game, query).catch(asApiError);
  line.classList.add("finished");
  line.textContent = file instanceof ApiError ? words().notSaved(name, file.message) : words().saved(name);
  if (file instanceof ApiError) return;
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MILLIS);
}

export function clearFinishedDownloads() {
  for (const line of byId("downloads", HTMLElement).querySelectorAll(".finished")) line.remove();
}
