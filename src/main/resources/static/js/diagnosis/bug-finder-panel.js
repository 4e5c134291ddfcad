/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Search } from "../state/search.js" */
/** @import { Attempt } from "../types.js" */
/** @import { BugFinder } from "./bug-finder.js" */
import { copyToClipboard } from "../clipboard.js";
import { byId, onClick, reveal, setText, showIf } from "../dom.js";
import { languageChanged, words } from "../words/language.js";
import { connectAnswerForm, keepTyped } from "./answer-form.js";
import { drawAnswerReview, focusReviewedAnswer } from "./answer-review.js";
import { ChangeQuestion } from "./change-question.js";
import { FailureView } from "./failure-view.js";
import { likeliestCause } from "./finding-words.js";
import { searchProgress } from "./search-progress.js";
import { store } from "../state/store.js";

/**
 * Connects the search by hand. Whatever changes its height stands below the buttons, so that they never move.
 * @param {Player} player
 * @param {Editor} editor
 * @param {BugFinder} finder
 */
export function connectBugFinderPanel(player, editor, finder) {
  const failure = new FailureView("finder", player, editor);
  const changeQuestion = new ChangeQuestion("finder-changed", finder);
  const input = byId("finder-input", HTMLTextAreaElement);
  /** Returns the earlier attempt that is being answered again, if there is one. */
  const correcting = () => finder.attemptOn(store.state.correction?.input ?? "");
  const goTo = (/** @type {Search["stage"]} */ stage) => finder.change({ ...finder.search, stage });

  const printed = connectAnswerForm("finder", answer, () => setText("finder-status", words().notANumber));
  printed.addEventListener("input", () => {
    keepTyped(input.value, printed.value);
    if (store.state.correction) store.update({ correction: { input: input.value } });
  });
  onClick("finder-copy", copyInput);
  onClick("finder-start", () => goTo("asking"));
  onClick("finder-resume", () => goTo("asking"));
  onClick("finder-stop", () => goTo(finder.search.attempts.length > 0 ? "stopped" : "idle"));
  onClick("finder-retry", () => finder.ask("solver"));
  onClick("finder-cancel", keepAnswer);
  onClick("finder-restart", () => finder.startOver([]));
  onClick("finder-recover", () => finder.change(finder.search.cleared ?? finder.search));
  store.watch("correction", draw);

  finder.changed.listen((cause) => {
    draw();
    if (cause === "solver") void focusNextStep();
  });
  languageChanged.listen(() => finder.ask("page"));
  void finder.ask("page");

  function question() {
    return correcting()?.input ?? (finder.search.stage === "asking" ? finder.offer : undefined);
  }

  /** @param {number | null} value */
  function answer(value) {
    const asked = question();
    if (!asked) return;
    keepTyped(asked, undefined);
    const attempt = { input: asked, answer: value };
    const earlier = finder.attemptOn(asked);
    if (!earlier || earlier.answer === value || finder.search.attempts.length === 1)
      return finder.continueWith(attempt);
    store.update({ correction: attempt });
    changeQuestion.focus();
  }

  /** @param {Attempt} attempt */
  function correct(attempt) {
    store.update({ correction: { input: attempt.input } });
    reveal("finder-question");
    printed.focus();
  }

  function keepAnswer() {
    const index = finder.search.attempts.findIndex((attempt) => attempt === correcting());
    keepTyped(input.value, undefined);
    store.update({ correction: undefined });
    focusReviewedAnswer(index);
  }

  async function copyInput() {
    const copied = await copyToClipboard(input.value);
    setText("finder-status", copied ? words().inputCopied : words().copyByHand);
    (copied ? printed : input).select();
  }

  /** Moves the focus to what comes next: another try, the input to copy, or the result on the board. */
  async function focusNextStep() {
    if (finder.search.stage === "idle") {
      byId("finder-start", HTMLElement).focus();
    } else if (finder.error) {
      byId("finder-retry", HTMLElement).focus();
    } else if (question()) {
      reveal("finder-question");
      byId("finder-copy", HTMLElement).focus();
    } else {
      byId("finder-progress", HTMLElement).focus({ preventScroll: !finder.isOver });
      if (!finder.isOver) return;
      await failure.findings.showOnBoard();
      if (finder.diagnosis?.counterexample) reveal("stage-top");
    }
  }

  function draw() {
    const { search, diagnosis, error, isOver } = finder;
    const isIdle = search.stage === "idle";
    showIf("finder-intro", isIdle);
    showIf("finder-search", !isIdle || search.cleared);
    showIf("finder-question", !isIdle && (correcting() || !isOver));
    showIf("finder-retry", error);
    showIf("finder-stop", !isIdle && !isOver);
    showIf("finder-resume", isOver && finder.offer);
    showIf("finder-restart", search.attempts.length > 0);
    showIf("finder-recover", search.cleared);
    setText("finder-progress", isIdle ? "" : searchProgress(finder));
    // The likeliest cause is repeated here, because the list of findings may be out of sight.
    setText("finder-lead", (diagnosis && !isOver && likeliestCause(diagnosis)) || "");
    const { input: corrected = "", answer: newAnswer } = store.state.correction ?? {};
    changeQuestion.draw(newAnswer === undefined ? undefined : { input: corrected, answer: newAnswer });
    drawQuestion();
    failure.draw(diagnosis);
    drawAnswerReview(finder, correct);
  }

  /** While the service is being asked, the form stays in its place, empty. */
  function drawQuestion() {
    const asked = question() ?? "";
    showIf("finder-cancel", correcting());
    byId("finder-question", HTMLFieldSetElement).disabled = !asked;
    setText("finder-prompt", prompt(asked));
    setText("finder-length", asked && words().lines(asked.trim().split("\n").length));
    setText("finder-status", "");
    if (asked === input.value) return;
    input.value = asked;
    printed.value = store.state.typed[asked] ?? String(store.state.correction?.answer ?? correcting()?.answer ?? "");
  }

  /** @param {string} asked */
  function prompt(asked) {
    const { attempts } = finder.search;
    const index = attempts.findIndex((attempt) => attempt.input === asked);
    if (index < 0) return words().runInput(attempts.length + 1);
    return correcting() ? words().correctInput(index + 1) : words().runInputAgain(index + 1);
  }
}
