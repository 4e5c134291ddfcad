/** @import { Editor } from "../editor/editor.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Attempt } from "../types.js" */
/** @import { BugFinder } from "./bug-finder.js" */
import { ApiError, asApiError, diagnose } from "../api.js";
import { onClick, reveal, setText, showIf } from "../dom.js";
import { asContestText, fitsContestText } from "../game/writing.js";
import { LatestRequest } from "../latest-request.js";
import { showFailure } from "../panels/notice.js";
import { languageChanged, words } from "../words/language.js";
import { connectAnswerForm } from "./answer-form.js";
import { ChangeQuestion } from "./change-question.js";
import { heading } from "./finding-words.js";
import { Findings } from "./findings.js";
import { keepTypedAnswer, typedAnswer } from "./typed-answers.js";

/**
 * "My program printed …": lists the mistakes that would print it for the game in the text, and shows the first.
 *
 * @param {Player} player
 * @param {Editor} editor
 * @param {BugFinder} finder
 */
export function connectExplain(player, editor, finder) {
  const findings = new Findings("explanations", player, editor);
  const changeQuestion = new ChangeQuestion("explain-changed", finder, () => reset(""));
  const request = new LatestRequest();
  /** @type {Attempt | undefined} the one whose diagnosis is on show */
  let explained;

  const field = connectAnswerForm("explain", explain, () => reset(words().notANumber));
  field.value = typedAnswer("explain") ?? "";
  field.addEventListener("input", () => {
    keepTypedAnswer("explain", field.value);
    reset("");
  });
  finder.answersChanged.listen(offerSearch);
  editor.changed.listen(() => reset(""));
  languageChanged.listen(() => (explained ? ask(explained, request.start()) : reset("")));
  onClick("explain-further", () => {
    if (explained) finder.continueWith(explained);
    reset("");
  });

  /** @param {number | null} answer */
  async function explain(answer) {
    reset(words().waiting);
    // Whichever panel put an answer on the board, this one is newer.
    player.compare(undefined);
    const signal = request.start();
    const replay = await editor.current();
    if (signal.aborted) return;
    if (replay instanceof ApiError) showFailure("explain-summary", replay);
    else if (!fitsContestText(replay.game)) say(words().contestGamesOnly());
    else await ask({ input: asContestText(replay.game), answer }, signal);
    if (signal.aborted) return;
    await findings.showOnBoard();
    // The list may be taller than the window, and its heading matters most.
    reveal("explain-result");
    reveal("explain-summary");
  }

  /**
   * @param {Attempt} attempt
   * @param {AbortSignal} signal
   */
  async function ask(attempt, signal) {
    const reply = await diagnose([attempt], signal).catch(asApiError);
    if (signal.aborted) return;
    if (reply instanceof ApiError) {
      say("");
      return reply.isRefusal ? say(words().contestGamesOnly(reply.message)) : showFailure("explain-summary", reply);
    }
    explained = attempt;
    setText("explain-summary", reply.counterexample ? heading(reply) : words().rightAnswer);
    findings.list(reply);
    offerSearch();
  }

  /** The answer may join the search unasked only if the search is empty, or has that very answer. */
  function offerSearch() {
    const isInSearch = explained && finder.attemptOn(explained.input)?.answer === explained.answer;
    const isSameProgram = isInSearch || finder.search.attempts.length === 0;
    showIf("explain-further", explained && isSameProgram);
    if (explained && !isSameProgram) changeQuestion.ask(explained);
    else changeQuestion.withdraw();
  }

  /** @param {string} text takes the place of the last answer, even of one that is still on its way */
  function reset(text) {
    request.abort();
    say(text);
  }

  /** @param {string} text */
  function say(text) {
    explained = undefined;
    findings.clear();
    setText("explain-summary", text);
    offerSearch();
  }
}
