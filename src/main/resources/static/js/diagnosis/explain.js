/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { BugFinder } from "./bug-finder.js" */
import { ApiError, asApiError, diagnose, serviceAnswered } from "../api.js";
import { onClick, reveal, setText, showIf } from "../dom.js";
import { asContestText, fitsContestText } from "../game/writing.js";
import { LatestRequest } from "../latest-request.js";
import { showFailure } from "../panels/notice.js";
import { languageChanged, words } from "../words/language.js";
import { connectAnswerForm, keepTyped } from "./answer-form.js";
import { ChangeQuestion } from "./change-question.js";
import { heading } from "./finding-words.js";
import { Findings } from "./findings.js";
import { withExplainedAnswer } from "../state/search.js";
import { store } from "../state/store.js";

/**
 * Connects "My program printed …", which lists the mistakes that would print that number and shows the first.
 * @param {Player} player
 * @param {Editor} editor
 * @param {BugFinder} finder
 */
export function connectExplain(player, editor, finder) {
  const findings = new Findings("explanations", player, editor);
  const changeQuestion = new ChangeQuestion("explain-changed", finder);
  const request = new LatestRequest();
  const field = connectAnswerForm("explain", explain, () => reset(words().notANumber));

  field.value = store.state.typed.explain ?? "";
  field.addEventListener("input", () => {
    keepTyped("explain", field.value);
    reset("");
  });
  onClick("explain-further", () => {
    const { search, explained } = store.state;
    if (explained) finder.change(withExplainedAnswer(search, explained));
  });
  // Once the answer has joined the search, the search shows it.
  store.watch("search", () =>
    finder.search.attempts.some((it) => it === store.state.explained) ? reset("") : offerSearch(),
  );
  editor.changed.listen(() => store.state.explained ?? reset(""));
  languageChanged.listen(draw);
  void draw();

  /** @param {number | null} answer */
  async function explain(answer) {
    reset(words().waiting);
    player.clearComparison();
    const signal = request.start();
    const replay = await editor.current();
    if (signal.aborted) return;
    if (replay instanceof ApiError) showFailure("explain-summary", replay);
    else if (!fitsContestText(replay.game)) reset(words().contestGamesOnly());
    else {
      store.update({ explained: { input: asContestText(replay.game), answer } });
      if (!(await draw())) return;
      await findings.showOnBoard();
    }
    // The list may be taller than the window, and its heading matters most.
    reveal("explain-result");
    reveal("explain-summary");
  }

  /** @returns {Promise<boolean>} false if a newer request has replaced this one */
  async function draw() {
    const { explained } = store.state;
    const signal = request.start();
    const reply = explained && (await diagnose([explained], signal).catch(asApiError));
    if (signal.aborted) return false;
    if (!reply) reset("");
    else if (reply instanceof ApiError && reply.isRefusal) reset(words().contestGamesOnly(reply.message));
    else if (reply instanceof ApiError) {
      showFailure("explain-summary", reply);
      serviceAnswered.once(() => signal.aborted || draw());
    } else {
      setText("explain-summary", reply.counterexample ? heading(reply) : words().rightAnswer);
      findings.list(reply);
      offerSearch();
    }
    return true;
  }

  /** Offers to add the answer to the search. It first asks about the program if the search holds other answers. */
  function offerSearch() {
    const { explained, search } = store.state;
    const isInSearch = explained && finder.attemptOn(explained.input)?.answer === explained.answer;
    const isSameProgram = isInSearch || search.attempts.length === 0;
    showIf("explain-further", explained && isSameProgram);
    changeQuestion.draw(isSameProgram ? undefined : explained);
  }

  /**
   * Forgets the last answer, even one that the service is still explaining.
   * @param {string} text the message to show instead
   */
  function reset(text) {
    request.abort();
    store.update({ explained: undefined });
    findings.clear();
    setText("explain-summary", text);
    offerSearch();
  }
}
