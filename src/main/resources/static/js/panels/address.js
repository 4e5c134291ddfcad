/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Entry } from "../state/saving.js" */
/** @import { Game, Shown, Source, View } from "../types.js" */
import { LinkError, readLink, writeLink } from "../game/link.js";
import { SAMPLES } from "../game/samples.js";
import { asPlainestText } from "../game/writing.js";
import { Replay } from "../replay/replay.js";
import { words } from "../words/language.js";
import { showNotice } from "./notice.js";
import { store } from "../state/store.js";
import { sameSource } from "../state/versions.js";

/** Firefox refuses an address over 1 MiB. */
const MAX_LINK_LENGTH = 1_000_000;
/** Safari refuses more than 100 changes of address in 30 seconds. */
const WRITE_INTERVAL_MILLIS = 400;
const MAX_QUOTE_LENGTH = 40;

/**
 * @param {Game} game
 * @param {View} view
 * @returns {string | undefined} nothing if the game is too large for a link
 */
export function addressOf(game, view) {
  const link = writeLink(game, view);
  return link.length <= MAX_LINK_LENGTH ? pageAddress() + link : undefined;
}

/**
 * Keeps the game and the view in the address. Each entry of the browser's history also gets its text, for Back.
 *
 * @param {Player} player
 * @param {Editor} editor
 */
export function connectAddress(player, editor) {
  let pendingWrite = 0;
  /**
   * @type {ReturnType<typeof readAddress> | undefined} The text came from this link. It is kept until the address
   *   changes.
   */
  let opened;

  editor.verdict.listen(writeSoon);
  player.shown.listen(writeSoon);
  editor.leaving.listen(() => {
    write();
    history.pushState(null, "");
    writeEntry({ source: editor.source });
  });
  addEventListener("popstate", () => {
    const link = readAddress();
    const { source = link.source, shown = { view: link.view }, opensAt } = history.state ?? {};
    void open(source, shown, opensAt);
  });
  void open(editor.source, { source: store.state.accepted, view: store.state.view }, store.state.game.opensAt);

  /**
   * @param {Source} source
   * @param {Shown} shown
   * @param {View} [opensAt] the text's own view, if the board showed another game
   */
  async function open(source, shown, opensAt) {
    const link = readAddress();
    // If the text differs from the link's, it is a draft, and a draft wins over the address.
    const linked = sameSource(source, link.source) ? link : undefined;
    opened = linked;
    writeEntry({ source });
    await editor.open(source, opensAt ?? shown.view);
    const isValid = editor.verdict.latest instanceof Replay;
    if (isValid && linked?.warning) showNotice({ message: linked.warning, until: [editor.changed] });
    if (!isValid && !linked && shown.source) await editor.showEarlier(shown.source, shown.view, opensAt);
  }

  function writeSoon() {
    pendingWrite ||= setTimeout(write, WRITE_INTERVAL_MILLIS);
  }

  function write() {
    clearTimeout(pendingWrite);
    pendingWrite = 0;
    if (keepsLink()) return;
    opened = undefined;
    const verdict = editor.verdict.latest;
    const address = (verdict instanceof Replay && addressOf(verdict.game, player)) || pageAddress();
    const { game, accepted, view } = store.state;
    writeEntry({ source: game.present, opensAt: game.opensAt, shown: { source: accepted, view } }, address);
  }

  /**
   * Returns whether to leave the address unchanged: while its link is being opened, or so a damaged link can be fixed.
   */
  function keepsLink() {
    if (!opened || !sameSource(opened.source, editor.source)) return false;
    const isOnShow = editor.verdict.latest instanceof Replay && player.second === player.target;
    return !isOnShow || (opened.warning !== undefined && player.second === opened.view.second);
  }
}

/** @returns {{ source: Source, view: View, warning?: () => string }} */
export function readAddress() {
  const sample = { source: SAMPLES.first, view: { second: 0 } };
  if (!location.hash) return sample;
  try {
    const { game, at, follow } = readLink(location.hash);
    const warning = at === undefined ? () => words().linkCutShort : undefined;
    return { source: { text: asPlainestText(game), format: "3190" }, view: { second: at ?? 0, follow }, warning };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    const { kind, culprit } = error;
    const quote = culprit.length > MAX_QUOTE_LENGTH ? `${culprit.slice(0, MAX_QUOTE_LENGTH)}…` : culprit;
    return { ...sample, warning: () => words()[kind](quote) };
  }
}

/**
 * @param {Entry} content
 * @param {string} [address] the new address; without one, the address stays
 */
function writeEntry(content, address) {
  // Each entry gets a random id. The address cannot serve as one, as it may change while the page is being left.
  history.replaceState({ entry: Math.random(), ...history.state, ...content }, "", address);
}

function pageAddress() {
  return location.href.split("#")[0];
}
