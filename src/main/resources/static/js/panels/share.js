/** @import { Player } from "../replay/player.js" */
/** @import { Game } from "../types.js" */
import { ApiError, asApiError, picture, SIMULATIONS } from "../api.js";
import { byId, html, onClick, onSubmit, setText } from "../dom.js";
import { asContestText, asCurl, asJson, fitsContestText } from "../game/writing.js";
import { languageChanged, words } from "../words/language.js";
import { addressOf } from "./address.js";

const SUGGESTED_GIF_SECONDS = 300;
const DOWNLOAD_START_MILLIS = 60_000;

/**
 * Copies the game out, and downloads pictures of it.
 *
 * @param {Player} player
 */
export function connectShare(player) {
  const from = byId("gif-from", HTMLInputElement);
  const to = byId("gif-to", HTMLInputElement);
  /** @type {(action: (game: Game) => unknown) => () => unknown} */
  const withGame = (action) => () => player.replay && action(player.replay.game);

  const actions = {
    "copy-link": withGame((game) => {
      const address = addressOf(game, player.second);
      return address ? copy(address) : report(words().tooLargeForLink);
    }),
    "copy-text": withGame((game) =>
      fitsContestText(game) ? copy(asContestText(game)) : report(words().noContestText),
    ),
    "copy-json": withGame((game) => copy(asJson(game))),
    "copy-curl": withGame((game) => copy(asCurl(game, new URL(SIMULATIONS, document.baseURI)))),
    "save-svg": withGame((game) => save(game, { format: "svg", at: player.second }, `snake-${player.second}.svg`)),
  };
  for (const [id, action] of Object.entries(actions)) onClick(id, action);
  onSubmit(
    "gif-form",
    withGame((game) => save(game, { format: "gif", from: from.valueAsNumber, to: to.valueAsNumber }, "snake.gif")),
  );

  player.loaded.listen(({ endTime }) => {
    from.valueAsNumber = Math.max(0, endTime - SUGGESTED_GIF_SECONDS);
    to.valueAsNumber = endTime;
    report("");
  });
  languageChanged.listen(() => report(""));
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    report(words().copied);
  } catch {
    // Browsers offer no clipboard to a page served over plain HTTP from another machine.
    report(words().copyByHand);
    const area = byId("copy-by-hand", HTMLTextAreaElement);
    area.hidden = false;
    area.value = text;
    area.select();
  }
}

/**
 * @param {Game} game
 * @param {Parameters<typeof picture>[1]} query
 * @param {string} name
 */
async function save(game, query, name) {
  report(words().drawing);
  const file = await picture(game, query).catch(asApiError);
  if (file instanceof ApiError) return report(file.message);
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MILLIS);
  report(words().saved(name));
}

/** @param {string} text */
function report(text) {
  setText("share-status", text);
  byId("copy-by-hand", HTMLElement).hidden = true;
}
