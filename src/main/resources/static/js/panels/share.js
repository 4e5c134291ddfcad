/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Replay } from "../replay/replay.js" */
import { ApiError, PICTURES, SIMULATIONS } from "../api.js";
import { copyToClipboard } from "../clipboard.js";
import { byId, onClick, onSubmit, reveal, setText } from "../dom.js";
import { writeGame } from "../game/link.js";
import { asContestText, asCurl, asJson, fitsContestText } from "../game/writing.js";
import { languageChanged, words } from "../words/language.js";
import { addressOf } from "./address.js";
import { clearFinishedDownloads, downloadPicture } from "./downloads.js";
import { showFailure } from "./notice.js";
import { PictureForm } from "./picture-form.js";

/** Servers take 8 KiB for a request's address and headers together. A contest game needs under a quarter of that. */
const MAX_PICTURE_ADDRESS_LENGTH = 6000;

/**
 * Copies the game out, and downloads pictures of it.
 *
 * @param {Player} player
 * @param {Editor} editor
 */
export function connectShare(player, editor) {
  const form = new PictureForm(player, editor);

  /** @type {(action: (replay: Replay) => unknown) => () => Promise<void>} */
  const withGame = (action) => async () => {
    report(words().waiting);
    const replay = await editor.current();
    report("");
    if (replay instanceof ApiError) showFailure("share-status", replay);
    else await action(replay);
  };

  const actions = {
    "copy-link": withGame(({ game }) => {
      const address = addressOf(game, player);
      const held = player.comparison ? words().linkCopiedWithoutAnswer : words().linkCopied;
      return address ? copy(address, held) : report(words().tooLargeForLink);
    }),
    "copy-text": withGame(({ game }) =>
      fitsContestText(game) ? copy(asContestText(game)) : report(words().noContestText),
    ),
    "copy-json": withGame(({ game }) => copy(asJson(game))),
    "copy-curl": withGame(({ game }) => copy(asCurl(game, new URL(SIMULATIONS, document.baseURI)))),
    "copy-markdown": withGame(({ game, endTime }) => {
      const { from, to, fps, problem } = form.gif();
      const image = `${new URL(PICTURES, document.baseURI)}?${writeGame(game)}&from=${from}&to=${to}&fps=${fps}`;
      if (image.length > MAX_PICTURE_ADDRESS_LENGTH) return report(words().tooLargeForMarkdown);
      return problem
        ? report(problem)
        : copy(`[![${words().pictureOf(endTime)}](${image})](${addressOf(game, player)})`);
    }),
    "save-svg": withGame(({ game, endTime }) => {
      const at = Math.min(player.second, endTime);
      const problem = form.boardProblem();
      return problem ? report(problem) : downloadPicture(game, { format: "svg", at }, `snake-${at}s.svg`);
    }),
  };
  for (const [id, action] of Object.entries(actions)) onClick(id, action);
  onSubmit(
    "gif-form",
    withGame(({ game }) => {
      const { from, to, fps, problem } = form.gif();
      return problem
        ? report(problem)
        : downloadPicture(game, { format: "gif", from, to, fps }, `snake-${from}s-${to}s.gif`);
    }),
  );

  editor.changed.listen(() => report(""));
  byId("gif-form", HTMLElement).addEventListener("input", () => report(""));
  languageChanged.listen(() => report(""));
}

/** @param {string} text */
async function copy(text, done = words().copied) {
  if (await copyToClipboard(text)) return report(done);
  report(words().copyByHand);
  const area = byId("copy-by-hand", HTMLTextAreaElement);
  area.hidden = false;
  area.value = text;
  area.select();
}

/** @param {string} text */
function report(text) {
  setText("share-status", text);
  if (text) reveal("share-status");
  clearFinishedDownloads();
  byId("copy-by-hand", HTMLElement).hidden = true;
}
