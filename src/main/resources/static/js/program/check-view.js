/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Verdict } from "../runner/types.js" */
/** @import { Diagnosis } from "../types.js" */
/** @import { Check } from "./program-check.js" */
import { FailureView } from "../diagnosis/failure-view.js";
import { byId, setText, showIf } from "../dom.js";
import { words } from "../words/language.js";
import { drawStreams, ourLimit, symptomOf } from "./run-report.js";

/** @type {Diagnosis} */
const UNDIAGNOSED = { passed: 0, failed: 1, conclusive: false, explanations: [], next: [] };

/** The verdict of "Check my program", and the smallest failure behind it. */
export class CheckView {
  #failure;

  /**
   * @param {Player} player
   * @param {Editor} editor
   */
  constructor(player, editor) {
    this.#failure = new FailureView("program", player, editor);
  }

  /**
   * @param {Check | undefined} check
   * @param {boolean} isOutdated
   */
  draw(check, isOutdated) {
    const verdict = check?.verdict;
    const result = byId("program-result", HTMLElement);
    result.dataset.kind = verdict?.kind ?? "";
    result.classList.toggle("outdated", isOutdated);
    showIf("program-outdated", verdict && isOutdated);
    setText("program-verdict", check ? headline(check) : "");
    setText("program-limit", verdict?.limit ? limitNote(verdict) : "");
    drawStreams("program-streams", verdict?.failure);
    if (!verdict?.failure) return this.#failure.draw(undefined);
    const { kind, failure } = verdict;
    const { input, answer, endTime } = failure;
    // The diagnosis hears of undefined behaviour with the right answer as of a crash, and would word it so.
    const diagnosis = answer === endTime ? undefined : verdict.diagnosis;
    this.#failure.draw(
      { ...(diagnosis ?? UNDIAGNOSED), counterexample: { input, answer, endTime } },
      {
        intro: kind === "WRONG_GAME" && answer !== endTime ? undefined : words().exampleInput(endTime),
        summary: diagnosis ? undefined : "",
        symptom: symptomOf(failure),
        isOutdated,
      },
    );
  }

  showOnBoard() {
    return this.#failure.findings.showOnBoard();
  }
}

/** @param {Check} check */
function headline({ verdict, state, error }) {
  const found = verdict ? finding(verdict) : "";
  if (error) return `${found} ${words().checkCutShort(error.message)}`;
  if (state === "stopped") return verdict ? `${found} ${words().checkStopped}` : words().stoppedWithoutVerdict;
  return found;
}

/** @param {Verdict} verdict */
function finding({ kind, games, failure }) {
  if (kind === "PASSED") return words().noBugIn(games);
  if (kind === "BROWSER_LIMIT") return words().notFullyChecked(games);
  if (!failure || (kind !== "WRONG_GAME" && kind !== "NOT_PLAYING")) return words().verdicts[kind];
  const ignoresInput = kind === "NOT_PLAYING" && failure.answer !== null;
  return ignoresInput ? words().ignoresInput : `${words().verdicts[kind]} ${symptomOf(failure)}`.trim();
}

/** @param {Verdict} verdict */
function limitNote({ limit, games, unchecked }) {
  const spoiled = games > 0 && unchecked > 0 ? words().gamesUnchecked(unchecked) : "";
  return limit ? `${ourLimit(limit)} ${spoiled}` : "";
}
