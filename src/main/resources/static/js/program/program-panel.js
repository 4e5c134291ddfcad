/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Program } from "../runner/types.js" */
import { onClick, reveal } from "../dom.js";
import { languageChanged } from "../words/language.js";
import { Activity } from "./activity.js";
import { CheckView } from "./check-view.js";
import { LanguageSupport, offerOtherWays } from "./language-support.js";
import { connectPasteBox } from "./paste-box.js";
import { runCheck, translateResults } from "./program-check.js";
import { ProgramField } from "./program-field.js";
import { connectProgramFile } from "./program-file.js";
import { drawRun, drawRunOnBoard, runOnce } from "./single-run.js";
import { store } from "../state/store.js";

/**
 * Connects "Your program", which runs the solver's code in their own browser and shows the verdict.
 * @param {Player} player
 * @param {Editor} editor
 */
export function connectProgramPanel(player, editor) {
  const field = new ProgramField();
  const support = new LanguageSupport(field);
  const activity = new Activity();
  const checkView = new CheckView(player, editor);

  connectProgramFile(field);
  connectPasteBox(field);
  onClick("to-finder", () => {
    reveal("program-actions");
    field.focus();
  });
  onClick("program-check", checkProgram);
  onClick("program-run", runOnThisGame);
  field.editor.ace.commands.addCommand({ name: "check", bindKey: "Ctrl-Enter|Command-Enter", exec: checkProgram });
  for (const signal of [field.changed, languageChanged]) signal.listen(draw);
  editor.verdict.listen(() => drawRunOnBoard(player, isOutdated(store.state.run?.program)));
  store.watch("check", draw);
  store.watch("run", draw);
  languageChanged.listen(translateResults);
  draw();

  async function checkProgram() {
    const program = await support.runnableProgram();
    if (!program) return;
    const game = editor.source;
    store.update({ run: undefined });
    player.clearComparison();
    await runCheck(program, activity);
    const over = store.state.check;
    if (over?.program !== program) return;
    // The page cannot apply the contest's limits on time and memory, so a pass offers the checker too.
    if (["BROWSER_LIMIT", "PASSED", "NEEDS_FILE"].includes(over.outcome?.report.kind ?? "")) offerOtherWays();
    // Someone who has gone on to other work meanwhile is not taken away from it.
    if (activity.isBusy || isOutdated(program) || editor.source !== game) return;
    revealResult("program-verdict");
    if (!["WRONG_GAME", "UNDIAGNOSED"].includes(over.outcome?.report.kind ?? "")) return;
    await checkView.showOnBoard();
    if (!currentMark()) reveal("stage-top");
  }

  async function runOnThisGame() {
    const program = await support.runnableProgram();
    if (!program) return;
    await runOnce(program, { player, editor, activity });
    if (store.state.run?.outcome?.report.kind === "BROWSER_LIMIT") offerOtherWays();
    if (store.state.run && !isOutdated(program)) revealResult("run-verdict");
  }

  /** @param {string} id */
  function revealResult(id) {
    reveal(id);
    if (!currentMark()) return;
    field.editor.revealMark();
    reveal("program-faults");
    reveal("program-frame");
  }

  function draw() {
    const { check, run } = store.state;
    checkView.draw(check, isOutdated(check?.program));
    drawRun(run, isOutdated(run?.program));
    drawRunOnBoard(player, isOutdated(run?.program));
    field.editor.mark(currentMark());
  }

  /** @param {Program | undefined} program */
  function isOutdated(program) {
    return program !== undefined && (program.source !== field.text || program.language !== field.language);
  }

  /** Returns the error of the newest result. It keeps its line number only until lines are added or removed. */
  function currentMark() {
    const newest = store.state.run ?? store.state.check;
    const error = newest?.outcome?.error;
    if (!newest || !error) return undefined;
    const keepsItsLine = lineCount(newest.program.source) === lineCount(field.text);
    return { detail: error.message, line: keepsItsLine ? error.line : undefined };
  }
}

/** @param {string} text */
function lineCount(text) {
  return text.split("\n").length;
}
