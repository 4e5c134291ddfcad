// Connects the parts of the replay page. The page knows no rules, since the service reads and plays every game.

import { serviceAnswered } from "./api.js";
import { connectBoard } from "./board/board.js";
import { BugFinder } from "./diagnosis/bug-finder.js";
import { connectBugFinderPanel } from "./diagnosis/bug-finder-panel.js";
import { connectExplain } from "./diagnosis/explain.js";
import { Editor } from "./editor/editor.js";
import { connectGamePanel } from "./editor/game-panel.js";
import { connectHandEdits } from "./editor/hand-edits.js";
import { toggleApple } from "./game/edits.js";
import { connectAddress, readAddress } from "./panels/address.js";
import { connectCommentary } from "./panels/commentary.js";
import { connectKeys } from "./panels/keys.js";
import { connectNotice, showNotice } from "./panels/notice.js";
import { connectPointer } from "./panels/pointer.js";
import { connectShare } from "./panels/share.js";
import { connectTransport } from "./panels/transport.js";
import { connectProgramPanel } from "./program/program-panel.js";
import { Player } from "./replay/player.js";
import { connectLanguage, languageChanged } from "./words/language.js";
import { keepSaved, restore } from "./state/saving.js";
import { store } from "./state/store.js";

const wasReloaded = performance.getEntriesByType("navigation").some((it) => "type" in it && it.type === "reload");
restore(store, readAddress(), history.state, wasReloaded);
keepSaved(store);

const player = new Player();
const editor = new Editor(player);
const finder = new BugFinder();

connectLanguage();
connectNotice();
connectPointer();
connectBoard(player, (cell) => editor.edit(toggleApple(cell)));
connectCommentary(player);
connectTransport(player);
connectKeys(player, editor);
connectGamePanel(editor);
connectHandEdits(player, editor);
connectExplain(player, editor, finder);
connectShare(player, editor);
connectAddress(player, editor);
connectBugFinderPanel(player, editor, finder);
connectProgramPanel(player, editor);

player.failed.listen(({ error, second }) => {
  const retry = () => player.goTo(second);
  showNotice({ message: () => error.message, retry, until: [serviceAnswered] });
});
languageChanged.listen(() => {
  player.compared.repeat();
  player.shown.repeat();
  player.activity.repeat();
});
