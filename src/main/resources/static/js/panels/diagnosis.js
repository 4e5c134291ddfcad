/** @import { Player } from "../replay/player.js" */
/** @import { Diagnosis, Explanation } from "../types.js" */
import { ApiError, asApiError, diagnose } from "../api.js";
import { byId, html, onClick, onSubmit, setText } from "../dom.js";
import { asContestText, fitsContestText } from "../game/writing.js";
import { languageChanged, words } from "../words/language.js";

/**
 * "My program printed …": lists the mistakes that would print it, and shows where the first goes wrong.
 *
 * @param {Player} player
 */
export function connectDiagnosis(player) {
  /** @type {{ answer: number | null } | undefined} the question whose reply is on show or on its way */
  let asked;

  onSubmit("diagnosis-form", () => {
    const printed = byId("printed", HTMLInputElement).value.normalize("NFKC").trim();
    if (/^-?\d+$/.test(printed) && Number.isSafeInteger(Number(printed))) return askAndJump(Number(printed));
    asked = undefined;
    return show(words().notANumber);
  });
  onClick("crashed", () => askAndJump(null));
  languageChanged.listen(() => (asked ? ask(asked.answer) : show("")));
  player.loaded.listen(() => {
    asked = undefined;
    show("");
  });

  /** @param {number | null} answer */
  async function askAndJump(answer) {
    const first = (await ask(answer))?.explanations[0];
    if (first) player.goTo(first.firstWrongSecond ?? Infinity);
  }

  /**
   * @param {number | null} answer
   * @returns {Promise<Diagnosis | void>}
   */
  async function ask(answer) {
    const game = player.replay?.game;
    const question = (asked = { answer });
    if (!game || !fitsContestText(game)) return show(words().contestGamesOnly);
    const reply = await diagnose(asContestText(game), answer).catch(asApiError);
    if (question !== asked) return;
    if (reply instanceof ApiError) {
      return show(reply.faults.length > 0 ? `${words().contestGamesOnly} ${reply.message}` : reply.message);
    }
    show(summary(reply), reply.explanations);
    return reply;
  }

  /**
   * @param {string} text
   * @param {Explanation[]} explanations
   */
  function show(text, explanations = []) {
    setText("diagnosis-summary", text);
    byId("explanations", HTMLElement).replaceChildren(...explanations.map(listItem));
  }

  /** @param {Explanation} explanation */
  function listItem({ mistakes, firstWrongSecond }) {
    const label = firstWrongSecond === undefined ? words().showEnd : words().showSecond(firstWrongSecond);
    const button = html("button", { type: "button", class: "link" }, label);
    button.addEventListener("click", () => {
      player.goTo(firstWrongSecond ?? Infinity);
      byId("board-frame", HTMLElement).scrollIntoView({ block: "nearest" });
    });
    const texts = mistakes.flatMap(({ id, title, advice }) => [
      html("h3", { "data-mistake": id }, title),
      html("p", {}, advice),
    ]);
    return html("li", {}, ...texts, button);
  }
}

/** @param {Diagnosis} diagnosis */
function summary({ allPassed, explanations }) {
  if (allPassed) return words().rightAnswer;
  return explanations.length > 0 ? words().explained : words().unexplained;
}
