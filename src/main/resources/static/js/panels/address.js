/** @import { Player } from "../replay/player.js" */
/** @import { Game } from "../types.js" */
/** @import { Editor } from "./editor.js" */
import { LinkError, readLink, writeLink } from "../game/link.js";
import { SAMPLES } from "../game/samples.js";
import { asPlainestText } from "../game/writing.js";
import { words } from "../words/language.js";
import { showNotice } from "./notice.js";

/** Firefox refuses an address over 1 MiB. */
const LONGEST_LINK = 1_000_000;
/** Safari refuses more than 100 changes of address in 30 seconds. */
const QUIET_MILLIS = 350;
const LONGEST_QUOTE = 40;

/**
 * @param {Game} game
 * @param {number} second
 * @returns {string | undefined} nothing if the game is too large for a link
 */
export function addressOf(game, second) {
  const link = writeLink(game, second);
  return link.length <= LONGEST_LINK ? pageAddress() + link : undefined;
}

/**
 * Opens the game in the address, and from then on keeps the game and the second there.
 *
 * @param {Player} player
 * @param {Editor} editor
 */
export function connectAddress(player, editor) {
  let pendingWrite = 0;
  /** @type {{ game?: Game, second?: number }} */
  let written = {};

  player.shown.listen(({ replay: { game }, frame: { step } }) => {
    if (game === written.game && step.time === written.second) return;
    written = { game, second: step.time };
    clearTimeout(pendingWrite);
    pendingWrite = setTimeout(
      () => history.replaceState(null, "", addressOf(game, player.second) ?? pageAddress()),
      QUIET_MILLIS,
    );
  });
  addEventListener("hashchange", ({ newURL }) => open(new URL(newURL).hash));
  void open(location.hash);

  /** @param {string} hash */
  async function open(hash) {
    clearTimeout(pendingWrite);
    const { source, second, warning } = understand(hash);
    await editor.open(source, second);
    if (!warning) return;
    // A doubtful link stays in the address bar, where it can be mended.
    clearTimeout(pendingWrite);
    showNotice(warning);
  }
}

/**
 * @param {string} hash
 * @returns {{ source: typeof SAMPLES.first, second: number, warning?: () => string }}
 */
function understand(hash) {
  if (!hash) return { source: SAMPLES.first, second: 0 };
  try {
    const { game, at } = readLink(hash);
    const warning = at === undefined ? () => words().linkCutShort : undefined;
    return { source: { text: asPlainestText(game), format: "3190" }, second: at ?? 0, warning };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    const { kind, culprit } = error;
    const quote = culprit.length > LONGEST_QUOTE ? `${culprit.slice(0, LONGEST_QUOTE)}…` : culprit;
    return { source: SAMPLES.first, second: 0, warning: () => words()[kind](quote) };
  }
}

function pageAddress() {
  return location.href.split("#")[0];
}
