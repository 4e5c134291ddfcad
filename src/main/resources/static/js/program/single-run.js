/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Compilation, Failure, Program } from "../runner/types.js" */
/** @import { Activity } from "./activity.js" */
import { ApiError, asApiError, diagnose } from "../api.js";
import { byId, setText, showIf } from "../dom.js";
import { asContestText, fitsContestText } from "../game/writing.js";
import { grade, USUAL_POSITION } from "../runner/answers.js";
import { runProgram } from "../runner/check.js";
import { Signal } from "../signal.js";
import { words } from "../words/language.js";
import { drawStreams, ourLimit, symptomOf } from "./run-report.js";

/** @typedef {Compilation & { program: Program, sentence: () => string, run?: Failure }} Outcome */

/** "Run on this game": runs the program once, on the game in the text. */
export class SingleRun {
  /** @type {Signal<void>} */
  changed = new Signal();
  /** @type {Outcome | undefined} */
  latest;
  #player;
  #editor;
  #activity;

  /**
   * @param {Player} player
   * @param {Editor} editor
   * @param {Activity} activity
   */
  constructor(player, editor, activity) {
    this.#player = player;
    this.#editor = editor;
    this.#activity = activity;
    editor.changed.listen(() => this.latest && this.clear());
  }

  /** @param {Program} program */
  async start(program) {
    this.clear();
    const replay = await this.#editor.current();
    if (replay instanceof ApiError) return this.#report({ program, sentence: () => replay.message });
    if (!fitsContestText(replay.game)) return this.#report({ program, sentence: () => words().gameHasNoText });
    const input = asContestText(replay.game);
    const outcome = await this.#activity.perform(program, async (options) =>
      judge(await runProgram(program, input, options), replay.endTime, options.signal),
    );
    if (!outcome) return;
    if (outcome instanceof ApiError) return this.#report({ program, sentence: () => outcome.message });
    if (this.#player.replay !== replay) return this.#report({ program, sentence: () => words().gameChangedMeanwhile });
    if (outcome.run && !outcome.limit) this.#correctBoard(outcome.run);
    this.#report({ program, ...outcome });
  }

  clear() {
    this.#report(undefined);
  }

  /** @param {boolean} isOutdated */
  draw(isOutdated) {
    byId("run-result", HTMLElement).classList.toggle("outdated", isOutdated);
    showIf("run-outdated", isOutdated);
    setText("run-verdict", this.latest?.sentence() ?? "");
    drawStreams("run-streams", this.latest?.run);
  }

  /** @param {Outcome | undefined} outcome */
  #report(outcome) {
    this.latest = outcome;
    this.changed.send();
  }

  /**
   * The board may say what an earlier version of the program printed for this game.
   *
   * @param {Failure} run
   */
  #correctBoard({ answer, endTime }) {
    if (answer === this.#player.comparison?.answer) return;
    this.#player.compare(answer === endTime ? undefined : { answer, cause: "", steps: [], whyNoSnake: "" });
  }
}

/**
 * @param {Awaited<ReturnType<typeof runProgram>>} result
 * @param {number} endTime
 * @param {AbortSignal} signal
 * @returns {Promise<Omit<Outcome, "program">>}
 */
async function judge({ run: ungraded, compileError, limit = ungraded?.limit }, endTime, signal) {
  const run = ungraded && grade({ ...ungraded, endTime }, USUAL_POSITION);
  if (limit) return { run, limit, sentence: () => ourLimit(limit) };
  if (!run) return { compileError, sentence: () => words().verdicts.COMPILE_ERROR };
  if (run.symptoms.length === 0) return { run, sentence: () => words().rightOnThisGame(endTime) };
  // The diagnosis takes only games within the contest's limits, and a program need not handle others.
  const reply = await diagnose([{ input: run.input, answer: endTime }], signal).catch(asApiError);
  const excuse = () => (reply instanceof ApiError && reply.isRefusal ? words().outsideContestLimits : "");
  return { run, sentence: () => `${words().onThisGame(run.answer, endTime)} ${symptomOf(run)} ${excuse()}` };
}
