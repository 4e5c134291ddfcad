/** @import { Player } from "../replay/player.js" */
/** @import { Replay } from "../replay/replay.js" */
/** @import { Comparison, MistakenStep, Step } from "../types.js" */
import { byId, setText, showIf } from "../dom.js";
import { countUpTo, grouped } from "../numbers.js";
import { words } from "../words/language.js";

/**
 * Says in words and figures what the board shows.
 *
 * @param {Player} player
 */
export function connectCommentary(player) {
  player.shown.listen(({ replay, frame: { step, body }, mistaken }) => {
    // The answer has no thousands separators, because a solution prints none.
    setText("answer", String(replay.endTime));
    setText("ending", ending(replay));
    setText("now-second", `${grouped(player.second)} / ${grouped(player.lastSecond)}`);
    setText("now-head", `(${step.head.row}, ${step.head.col})`);
    setText("now-heading", words().headings[step.heading]);
    setText("now-length", grouped(step.length));
    setText("now-eaten", `${grouped(countUpTo(replay.meals, step.time))} / ${grouped(replay.game.apples.length)}`);
    const right = step.turn ? `${move(step)} ${words().turned(step.turn)}` : move(step);
    setText("right-move", player.second > replay.endTime ? words().alreadyOver(replay.endTime) : right);
    setText("mistaken-move", mistakenMove(player.comparison, player.second, mistaken));
    setText("body-cut", body.length < step.length ? words().bodyCut(body.length) : "");
  });
  player.compared.listen((comparison) => {
    byId("finding", HTMLElement).hidden = !comparison;
    for (const id of ["legend-mistaken", "legend-parting"]) showIf(id, comparison?.steps.length);
    setText("finding-answer", comparison ? whatItPrinted(comparison) : "");
    setText("finding-cause", comparison?.cause ?? "");
    setText("finding-no-snake", comparison?.whyNoSnake ?? "");
  });
  // A screen reader cannot keep up with a game that is playing.
  player.activity.listen(({ playing }) =>
    byId("narration", HTMLElement).setAttribute("aria-live", playing ? "off" : "polite"),
  );
}

/** @param {Comparison} comparison */
function whatItPrinted({ answer, isOutdated }) {
  return isOutdated ? words().programPrintedEarlier(answer) : words().programPrinted(answer);
}

/** @param {Replay} replay */
function ending({ cause, hitTail, endTime, collision }) {
  if (cause === "WALL") return words().hitWall(endTime, collision);
  return hitTail ? words().hitTail(endTime, collision) : words().hitBody(endTime, collision);
}

/** @param {Step} step */
function move({ event, head, heading, collision }) {
  if (collision) return words().blocked(collision, heading);
  if (event === "START") return words().started(head, heading);
  return event === "EAT" ? words().ate(head) : words().moved(head, heading);
}

/**
 * @param {Comparison | undefined} comparison
 * @param {number} second
 * @param {MistakenStep | undefined} step
 */
function mistakenMove(comparison, second, step) {
  if (step?.crashed) return words().mistakenEnded(step.time);
  if (step) return words().mistakenMoved(step.body[0], step.heading, step.body.length);
  const parting = comparison?.steps[0];
  if (!parting) return "";
  return second < parting.time ? words().mistakenSameUntil(parting.time) : words().mistakenOutOfSight;
}
