/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Attempt, Diagnosis } from "../types.js" */
/** @import { BugFinder } from "./bug-finder.js" */
import { copyToClipboard } from "../clipboard.js";
import { byId, html, linkButton, onClick, reveal, setText } from "../dom.js";
import { showNotice } from "../panels/notice.js";
import { languageChanged, words } from "../words/language.js";
import { connectAnswerForm } from "./answer-form.js";
import { Findings, heading, likeliestCause } from "./findings.js";

/** @type {(id: string, shown: unknown) => void} */
const showIf = (id, shown) => void (byId(id, HTMLElement).hidden = !shown);

/**
 * @param {Player} player
 * @param {Editor} editor
 * @param {BugFinder} finder
 */
export function connectBugFinderPanel(player, editor, finder) {
  const findings = new Findings("finder-findings", player, editor);
  const input = byId("finder-input", HTMLTextAreaElement);
  /** @type {Attempt | undefined} an earlier attempt that is being answered again */
  let correcting;

  const printed = connectAnswerForm("finder", answer, () => setText("finder-status", words().notANumber));
  onClick("finder-copy", copyInput);
  onClick("finder-start", () => finder.change({ stage: "asking" }));
  onClick("finder-resume", () => finder.change({ stage: "asking" }));
  onClick("finder-stop", () => finder.change({ stage: finder.search.attempts.length > 0 ? "stopped" : "idle" }));
  onClick("finder-retry", () => finder.ask("solver"));
  onClick("finder-cancel", () => correct(undefined));
  onClick("finder-show", () => findings.showOnBoard().then(() => reveal("stage-top")));
  onClick("finder-restart", () => {
    const { search } = finder;
    finder.change({ stage: "asking", attempts: [] });
    showNotice(() => words().answersCleared, finder.change.bind(finder, search), "undo");
  });

  finder.changed.listen((cause) => {
    if (cause === "solver" || (correcting && !finder.search.attempts.includes(correcting))) correcting = undefined;
    draw();
    if (cause === "solver") void leadOn();
  });
  languageChanged.listen(() => finder.ask("page"));
  void finder.ask("page").then(() => (finder.isOver ? findings.resumeOnBoard() : undefined));

  function question() {
    return correcting?.input ?? (finder.search.stage === "asking" ? finder.offer : undefined);
  }

  /** @param {number | null} value */
  function answer(value) {
    const asked = question();
    if (asked) finder.continueWith({ input: asked, answer: value });
  }

  /** @param {Attempt | undefined} attempt */
  function correct(attempt) {
    correcting = attempt;
    draw();
    reveal("finder-question");
    printed.focus();
  }

  async function copyInput() {
    const copied = await copyToClipboard(input.value);
    setText("finder-status", copied ? words().inputCopied : words().copyByHand);
    (copied ? printed : input).select();
  }

  /** Takes the solver to what comes next: the input to copy, or the result on the board. */
  async function leadOn() {
    if (question()) {
      reveal("finder-step");
      byId("finder-copy", HTMLElement).focus();
    } else if (finder.isOver && finder.diagnosis) {
      byId("finder-progress", HTMLElement).focus();
      await findings.showOnBoard();
      if (finder.diagnosis?.counterexample) reveal("stage-top");
    }
  }

  function draw() {
    const { search, diagnosis, error, isOver } = finder;
    const count = search.attempts.length;
    const isWaiting = count > 0 && !diagnosis && !error;
    showIf("finder-intro", search.stage === "idle");
    showIf("finder-search", search.stage !== "idle");
    showIf("finder-retry", error);
    showIf("finder-stop", !isOver);
    showIf("finder-resume", isOver && finder.offer);
    showIf("finder-restart", count > 0);
    showIf("finder-answers", count > 0);
    setText("finder-progress", error?.message ?? (isWaiting ? words().waiting : progress(diagnosis, isOver)));
    // The list of findings is below the question, and may be out of sight.
    setText("finder-lead", (diagnosis && !isOver && likeliestCause(diagnosis)) || "");
    drawQuestion(isWaiting && !isOver);
    drawKnown(diagnosis);
    byId("finder-answer-list", HTMLElement).replaceChildren(...search.attempts.map(answerItem));
  }

  /** @param {boolean} isWaiting the form then stays in its place, empty */
  function drawQuestion(isWaiting) {
    const { attempts } = finder.search;
    const asked = question() ?? "";
    showIf("finder-question", asked || isWaiting);
    showIf("finder-cancel", correcting);
    byId("finder-question", HTMLFieldSetElement).disabled = !asked;
    const number = (correcting ? attempts.indexOf(correcting) : attempts.length) + 1;
    setText("finder-prompt", correcting ? words().correctInput(number) : words().runInput(number));
    setText("finder-length", asked && words().lines(asked.trim().split("\n").length));
    setText("finder-status", "");
    if (asked === input.value) return;
    input.value = asked;
    printed.value = String(correcting?.answer ?? "");
  }

  /** @param {Diagnosis | undefined} diagnosis */
  function drawKnown(diagnosis) {
    showIf("finder-known", diagnosis?.counterexample);
    if (!diagnosis?.counterexample) return findings.clear();
    const { input: text, answer: wrong, endTime } = diagnosis.counterexample;
    setText("finder-smallest", words().smallestFailure(wrong, endTime));
    setText("finder-counterexample", inOneLine(text));
    setText("finder-summary", heading(diagnosis));
    findings.list(diagnosis);
  }

  /** @param {Attempt} attempt */
  function answerItem(attempt) {
    const change = linkButton(words().changeAnswer, () => correct(attempt));
    const text = html("code", {}, inOneLine(attempt.input));
    return html(
      "li",
      {},
      html("div", {}, text, html("strong", {}, String(attempt.answer ?? words().noAnswer)), change),
    );
  }
}

/**
 * @param {Diagnosis | undefined} diagnosis
 * @param {boolean} isOver
 */
function progress(diagnosis, isOver) {
  if (!diagnosis) return words().firstInput;
  const { passed, failed, next } = diagnosis;
  const tally = words().tally(passed, failed);
  if (next.length === 0) return `${tally} ${failed > 0 ? words().searchDone : words().noBugFound}`;
  if (isOver) return `${tally} ${words().searchStopped}`;
  return `${tally} ${failed > 0 ? words().narrowing : words().seekingFailure}`;
}

/** @param {string} text */
function inOneLine(text) {
  return text.trim().replaceAll("\n", " / ");
}
