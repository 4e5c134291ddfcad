// The replay page. It knows none of the game's rules: the service reads, judges and plays every game.

import { connectBoard } from "./board/board.js";
import { toggleApple } from "./game/edits.js";
import { connectAddress } from "./panels/address.js";
import { connectCommentary } from "./panels/commentary.js";
import { connectDiagnosis } from "./panels/diagnosis.js";
import { Editor } from "./panels/editor.js";
import { connectHandEdits } from "./panels/hand-edits.js";
import { connectKeys } from "./panels/keys.js";
import { connectNotice, showNotice } from "./panels/notice.js";
import { connectShare } from "./panels/share.js";
import { connectTransport } from "./panels/transport.js";
import { Player } from "./replay/player.js";
import { connectLanguage, languageChanged } from "./words/language.js";

const player = new Player();
const editor = new Editor(player);

connectLanguage();
connectNotice();
connectBoard(player, (cell) => editor.edit(toggleApple(cell)));
connectCommentary(player);
connectTransport(player);
connectKeys(player);
connectHandEdits(player, editor);
connectDiagnosis(player);
connectShare(player);
connectAddress(player, editor);

player.failed.listen((error) => {
  const retry = () => player.goTo(player.second);
  showNotice(() => error.message, retry);
});
languageChanged.listen(() => {
  player.shown.repeat();
  player.activity.repeat();
});
