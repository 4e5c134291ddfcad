/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Game, Shown, Source, View } from "../types.js" */
import { entryShown, entrySource, writeEntry } from "../editor/draft.js";
import { sameSource } from "../editor/undo-history.js";
import { LinkError, readLink, writeLink } from "../game/link.js";
import { SAMPLES } from "../game/samples.js";
import { asPlainestText } from "../game/writing.js";
import { Replay } from "../replay/replay.js";
import { words } from "../words/language.js";
import { showNotice } from "./notice.js";

/** Firefox refuses an address over 1 MiB. */
const LONGEST_LINK = 1_000_000;
/** Safari refuses more than 100 changes of address in 30 seconds. */
const WRITE_INTERVAL_MILLIS = 400;
const LONGEST_QUOTE = 40;

/**
 * @param {Game} game
 * @param {View} view
 * @returns {string | undefined} nothing if the game is too large for a link
 */
export function addressOf(game, view) {
  const link = writeLink(game, view);
  return link.length <= LONGEST_LINK ? pageAddress() + link : undefined;
}

/**
 * Opens the editor's text at the view in the address, and from then on keeps the game and the view there.
 *
 * @param {Player} player
 * @param {Editor} editor
 * @param {Shown | undefined} resumed what the board showed when the page was left
 */
export function connectAddress(player, editor, resumed) {
  let pendingWrite = 0;
  /** @type {ReturnType<typeof readAddress> | undefined} the link that the text came from, until the address moves on */
  let opened;

  editor.verdict.listen(writeSoon);
  player.shown.listen(writeSoon);
  editor.leaving.listen(() => {
    write();
    history.pushState(null, "");
    writeEntry({ source: editor.source });
  });
  addEventListener("popstate", () => open(entrySource() ?? readAddress().source, entryShown()));
  void open(editor.source, resumed);

  /**
   * @param {Source} source
   * @param {Shown | undefined} earlier
   */
  async function open(source, earlier) {
    const link = readAddress();
    // Otherwise the text is a draft, which says more than the address.
    const linked = sameSource(source, link.source) ? link : undefined;
    opened = linked;
    const shown = linked ? undefined : earlier;
    writeEntry({ source });
    await editor.open(source, (shown ?? link).view);
    const isValid = editor.verdict.latest instanceof Replay;
    if (isValid && linked?.warning) showNotice({ message: linked.warning, until: [editor.changed] });
    if (!isValid && shown) await editor.showEarlier(shown);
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
    const written = entrySource();
    const shown = editor.shown ?? entryShown();
    const isWritten = written && sameSource(written, editor.source) && entryShown()?.view.second === shown?.view.second;
    if (address !== location.href || !isWritten) writeEntry({ source: editor.source, shown }, address);
  }

  /** A link stays as it came while it is being opened, and one that is wrong or doubtful stays to be mended. */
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
    const quote = culprit.length > LONGEST_QUOTE ? `${culprit.slice(0, LONGEST_QUOTE)}…` : culprit;
    return { ...sample, warning: () => words()[kind](quote) };
  }
}

function pageAddress() {
  return location.href.split("#")[0];
}
