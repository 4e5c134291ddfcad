/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Program } from "../runner/types.js" */
import { onClick, reveal } from "../dom.js";
import { languageChanged } from "../words/language.js";
import { Activity } from "./activity.js";
import { CheckView } from "./check-view.js";
import { LanguageSupport, offerOtherWays } from "./language-support.js";
import { ProgramCheck } from "./program-check.js";
import { ProgramField } from "./program-field.js";
import { connectProgramFile } from "./program-file.js";
import { markOf } from "./run-report.js";
import { SingleRun } from "./single-run.js";

/**
 * "Your program": the solver's code, run and judged in their own browser.
 *
 * @param {Player} player
 * @param {Editor} editor
 */
export function connectProgramPanel(player, editor) {
  const field = new ProgramField();
  const support = new LanguageSupport(field);
  const activity = new Activity();
  const check = new ProgramCheck(activity);
  const checkView = new CheckView(player, editor);
  const singleRun = new SingleRun(player, editor, activity);

  connectProgramFile(field);
  onClick("to-finder", () => {
    reveal("program-actions");
    field.area.focus();
  });
  onClick("program-check", checkProgram);
  onClick("program-run", runOnThisGame);
  field.area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void checkProgram();
  });
  for (const signal of [field.changed, check.changed, singleRun.changed, languageChanged]) signal.listen(draw);

  async function checkProgram() {
    const program = await support.runnableProgram();
    if (!program) return;
    const game = editor.source;
    singleRun.clear();
    player.compare(undefined);
    const over = await check.start(program);
    if (over.verdict?.limit) offerOtherWays();
    // Someone who has gone on to other work meanwhile is not taken away from it.
    if (over !== check.latest || activity.isBusy || isOutdated(program) || editor.source !== game) return;
    revealResult("program-verdict");
    if (over.verdict?.kind !== "WRONG_GAME") return;
    await checkView.showOnBoard();
    if (!currentMark()) reveal("stage-top");
  }

  async function runOnThisGame() {
    const program = await support.runnableProgram();
    if (!program) return;
    await singleRun.start(program);
    if (singleRun.latest?.limit) offerOtherWays();
    if (singleRun.latest && !isOutdated(program)) revealResult("run-verdict");
  }

  /** @param {string} id */
  function revealResult(id) {
    reveal(id);
    if (!currentMark()) return;
    field.revealFault();
    reveal("program-frame");
  }

  function draw() {
    checkView.draw(check.latest, isOutdated(check.latest?.program));
    singleRun.draw(isOutdated(singleRun.latest?.program));
    const mark = currentMark();
    field.showFaults(mark ? [mark] : []);
  }

  /** @param {Program | undefined} program */
  function isOutdated(program) {
    return program !== undefined && (program.source !== field.text || program.language !== field.language);
  }

  /** The message of the newest result. It keeps its line only until lines are added or removed. */
  function currentMark() {
    const { verdict, program } = check.latest ?? {};
    const newest = singleRun.latest ?? (verdict && program && { ...verdict, program, run: verdict.failure });
    const mark = newest && markOf(newest, newest.run);
    if (!mark) return undefined;
    return lineCount(newest.program.source) === lineCount(field.text) ? mark : { detail: mark.detail };
  }
}

/** @param {string} text */
function lineCount(text) {
  return text.split("\n").length;
}
