/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Outcome, Program } from "../runner/types.js" */
/** @import { Check } from "../state/store.js" */
/** @import { Activity } from "./activity.js" */
import { ApiError } from "../api.js";
import { byId, setText, showIf } from "../dom.js";
import { asContestText, fitsContestText } from "../game/writing.js";
import { checkProgram } from "../runner/check.js";
import { MAX_GAME_LENGTH } from "../runner/limits.js";
import { store } from "../state/store.js";
import { words } from "../words/language.js";
import { drawStreams, verdictOf } from "./run-report.js";

const RESULT_ID = "run-result";

/**
 * Runs the program once on the game in the text, for "Run on this game".
 * @param {Program} program
 * @param {{ player: Player, editor: Editor, activity: Activity }} page
 */
export async function runOnce(program, { player, editor, activity }) {
  const fail = (/** @type {string} */ error) => store.update({ run: { program, stage: "stopped", error } });
  store.update({ run: undefined });
  const replay = await editor.current();
  if (replay instanceof ApiError) return fail(replay.message);
  if (!fitsContestText(replay.game)) return fail(words().gameHasNoText);
  const onlyGame = asContestText(replay.game);
  if (onlyGame.length > MAX_GAME_LENGTH) return fail(words().gameTooLongToRun);
  const outcome = await activity.perform(program, (options) => checkProgram(program, { ...options, onlyGame }));
  if (!outcome) return;
  if (outcome instanceof ApiError) return fail(outcome.message);
  if (player.replay !== replay) return fail(words().gameChangedMeanwhile);

  // The board may still say what an earlier version of the program printed for this game, so it is updated.
  const answer = outcome.report.example?.printed;
  if (answer !== undefined && answer !== player.comparison?.answer) {
    player.clearComparison();
    if (answer !== replay.endTime) store.update({ onBoard: { list: RESULT_ID } });
  }
  store.update({ run: { program, stage: "finished", outcome } });
}

/**
 * Says above the board what the program printed, if the board is showing the run and not a finding.
 * @param {Player} player
 * @param {boolean} isOutdated
 */
export function drawRunOnBoard(player, isOutdated) {
  const { run, onBoard } = store.state;
  if (onBoard?.list !== RESULT_ID) return;
  const answer = run?.outcome?.report.example?.printed;
  player.compare(answer === undefined ? undefined : { answer, cause: "", steps: [], whyNoSnake: "", isOutdated });
}

/**
 * @param {Check | undefined} run
 * @param {boolean} isOutdated
 */
export function drawRun(run, isOutdated) {
  byId(RESULT_ID, HTMLElement).classList.toggle("outdated", isOutdated);
  showIf("run-outdated", isOutdated);
  setText("run-verdict", run?.outcome ? inWords(run.outcome) : (run?.error ?? ""));
  drawStreams("run-streams", run?.outcome?.example);
}

/** @param {Outcome} outcome */
function inWords({ report }) {
  return [verdictOf(report), ...(report.example?.answers ?? []), ...report.advice, ...report.notes].join("\n");
}
