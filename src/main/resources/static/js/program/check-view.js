/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Check } from "../state/store.js" */
import { FailureView } from "../diagnosis/failure-view.js";
import { mistakeHeading } from "../diagnosis/finding-words.js";
import { byId, setText, showIf } from "../dom.js";
import { words } from "../words/language.js";
import { drawStreams, verdictOf } from "./run-report.js";

/** Shows the verdict of "Check my program", and the smallest failing input. */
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
    const report = check?.outcome?.report;
    const result = byId("program-result", HTMLElement);
    result.dataset.kind = report?.kind ?? "";
    result.classList.toggle("outdated", isOutdated);
    showIf("program-outdated", report && isOutdated);
    setText("program-verdict", check ? headline(check) : "");
    setText("program-notes", report ? [...report.advice, ...report.notes].join(" ") : "");
    drawStreams("program-streams", check?.outcome?.example);
    if (!report?.example || !report.diagnosis.counterexample) return this.#failure.draw(undefined);

    const { diagnosis, example, symptoms } = report;
    const shown = symptoms.filter(({ code }) => code !== "WRONG_ANSWER" && example.symptoms.includes(code));
    this.#failure.draw(
      { ...diagnosis, counterexample: { ...report.diagnosis.counterexample, answer: example.printed } },
      {
        intro: [...example.answers, example.heading].join("\n"),
        summary: mistakeHeading(diagnosis) ?? "",
        symptom: shown.map(({ sentences }) => sentences[0]).join(" "),
        isOutdated,
      },
    );
  }

  showOnBoard() {
    return this.#failure.findings.showOnBoard();
  }
}

/** @param {Check} check */
function headline({ outcome, stage, error }) {
  const found = outcome ? verdictOf(outcome.report) : "";
  if (error) return `${found} ${words().checkCutShort(error)}`;
  if (stage === "stopped") return outcome ? `${found} ${words().checkStopped}` : words().stoppedWithoutVerdict;
  return found;
}
