/** @import { Player } from "../replay/player.js" */
/** @import { Replay } from "../replay/replay.js" */
/** @import { Step } from "../types.js" */
import { byId, setText } from "../dom.js";
import { countUpTo, grouped } from "../numbers.js";
import { words } from "../words/language.js";

/**
 * Says in words and figures what the board shows.
 *
 * @param {Player} player
 */
export function connectCommentary(player) {
  player.shown.listen(({ replay, frame: { step, body } }) => {
    // Ungrouped, as a solution prints it.
    setText("answer", String(replay.endTime));
    setText("ending", ending(replay));
    setText("now-second", `${grouped(step.time)} / ${grouped(replay.endTime)}`);
    setText("now-head", `(${step.head.row}, ${step.head.col})`);
    setText("now-heading", words().headings[step.heading]);
    setText("now-length", grouped(step.length));
    setText("now-eaten", `${grouped(countUpTo(replay.meals, step.time))} / ${grouped(replay.game.apples.length)}`);
    setText("narration", step.turn ? `${move(step)} ${words().turned(step.turn)}` : move(step));
    setText("body-cut", body.length < step.length ? words().bodyCut(body.length) : "");
  });
  // A screen reader cannot keep up with a game that is playing.
  player.activity.listen(({ playing }) =>
    byId("narration", HTMLElement).setAttribute("aria-live", playing ? "off" : "polite"),
  );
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
