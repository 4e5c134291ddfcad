/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Replay } from "../replay/replay.js" */
/** @import { Game } from "../types.js" */
import { ApiError, asApiError, picture, PICTURES, SIMULATIONS } from "../api.js";
import { copyToClipboard } from "../clipboard.js";
import { byId, html, onClick, onSubmit, reveal, setText } from "../dom.js";
import { writeGame } from "../game/link.js";
import { asContestText, asCurl, asJson, fitsContestText } from "../game/writing.js";
import { LatestRequest } from "../latest-request.js";
import { languageChanged, words } from "../words/language.js";
import { addressOf } from "./address.js";
import { PictureForm } from "./picture-form.js";

const DOWNLOAD_START_MILLIS = 60_000;
/** Servers take 8 KiB for a request's address and headers together. A contest game needs under a quarter of that. */
const LONGEST_PICTURE_ADDRESS = 6000;

/**
 * Copies the game out, and downloads pictures of it.
 *
 * @param {Player} player
 * @param {Editor} editor
 */
export function connectShare(player, editor) {
  const form = new PictureForm(player);
  const request = new LatestRequest();

  /** @type {(action: (replay: Replay, signal: AbortSignal) => unknown) => () => Promise<void>} */
  const withGame = (action) => async () => {
    const signal = request.start();
    report(words().waiting);
    const replay = await editor.current();
    if (signal.aborted) return;
    await (replay instanceof ApiError ? report(replay.message) : action(replay, signal));
    if (!signal.aborted) reveal("share-status");
  };

  const actions = {
    "copy-link": withGame(({ game }) => {
      const address = addressOf(game, player);
      return address ? copy(address) : report(words().tooLargeForLink);
    }),
    "copy-text": withGame(({ game }) =>
      fitsContestText(game) ? copy(asContestText(game)) : report(words().noContestText),
    ),
    "copy-json": withGame(({ game }) => copy(asJson(game))),
    "copy-curl": withGame(({ game }) => copy(asCurl(game, new URL(SIMULATIONS, document.baseURI)))),
    "copy-markdown": withGame(({ game, endTime }) => {
      const { from, to, fps, problem } = form.gif();
      const image = `${new URL(PICTURES, document.baseURI)}?${writeGame(game)}&from=${from}&to=${to}&fps=${fps}`;
      if (image.length > LONGEST_PICTURE_ADDRESS) return report(words().tooLargeForMarkdown);
      return problem
        ? report(problem)
        : copy(`[![${words().pictureOf(endTime)}](${image})](${addressOf(game, player)})`);
    }),
    "save-svg": withGame(({ game, endTime }, signal) => {
      const at = Math.min(player.second, endTime);
      const problem = form.boardProblem();
      return problem ? report(problem) : save(game, { format: "svg", at }, `snake-${at}s.svg`, signal);
    }),
  };
  for (const [id, action] of Object.entries(actions)) onClick(id, action);
  onSubmit(
    "gif-form",
    withGame(({ game }, signal) => {
      const { from, to, fps, problem } = form.gif();
      return problem
        ? report(problem)
        : save(game, { format: "gif", from, to, fps }, `snake-${from}s-${to}s.gif`, signal);
    }),
  );

  editor.changed.listen(() => {
    request.abort();
    report("");
  });
  languageChanged.listen(() => report(""));
}

/** @param {string} text */
async function copy(text) {
  if (await copyToClipboard(text)) return report(words().copied);
  report(words().copyByHand);
  const area = byId("copy-by-hand", HTMLTextAreaElement);
  area.hidden = false;
  area.value = text;
  area.select();
}

/**
 * @param {Game} game
 * @param {Parameters<typeof picture>[1]} query
 * @param {string} name
 * @param {AbortSignal} signal
 */
async function save(game, query, name, signal) {
  report(words().drawing);
  const file = await picture(game, query, signal).catch(asApiError);
  if (signal.aborted) return;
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
