/** @import { Edit } from "../game/edits.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Direction } from "../types.js" */
/** @import { Editor } from "./editor.js" */
import { byId, html, onClick, onSubmit } from "../dom.js";
import { addApple, removeApple, removeTurn, resize, setTurn } from "../game/edits.js";
import { languageChanged, words } from "../words/language.js";

const MAX_CHIPS = 100;

/** @param {string} id */
const field = (id) => byId(id, HTMLInputElement);
const turnTime = () => Number(field("turn-time").value || field("turn-time").placeholder);

/**
 * Connects the forms that add apples and turns, and the chips that remove them.
 * @param {Player} player
 * @param {Editor} editor
 */
export function connectHandEdits(player, editor) {
  onSubmit("size-form", () => editor.edit(resize(field("size").valueAsNumber)));
  onSubmit("apple-form", () =>
    editor.edit(addApple({ row: field("apple-row").valueAsNumber, col: field("apple-col").valueAsNumber })),
  );
  // The field is validated first, because a text such as 7- reads as empty, which would mean the second on show.
  const addTurn = (/** @type {Direction} */ direction) =>
    field("turn-time").reportValidity() && editor.edit(setTurn({ time: turnTime(), direction }));
  onClick("turn-left", () => addTurn("LEFT"));
  onClick("turn-right", () => addTurn("RIGHT"));
  // Enter does not say left or right, so it only moves the focus to the buttons.
  onSubmit("turn-form", () => {
    const turn = player.replay?.game.turns.find(({ time }) => time === turnTime());
    byId(turn?.direction === "RIGHT" ? "turn-right" : "turn-left", HTMLElement).focus();
  });
  player.shown.listen(({ frame }) => (field("turn-time").placeholder = String(Math.max(1, frame.step.time))));
  player.loaded.listen(draw);
  languageChanged.listen(draw);

  function draw() {
    if (!player.replay) return;
    const { boardSize, apples, turns } = player.replay.game;
    field("size").valueAsNumber = boardSize;
    drawChips("apple-chips", "apple-row", apples, (apple) => ({
      text: `(${apple.row}, ${apple.col})`,
      label: words().removeApple,
      edit: removeApple(apple),
    }));
    drawChips("turn-chips", "turn-time", turns, (turn) => ({
      text: words().turnChip(turn),
      label: words().removeTurn,
      edit: removeTurn(turn.time),
    }));
  }

  /**
   * @template T
   * @param {string} listId
   * @param {string} fieldId the field that takes the focus when the last chip is gone
   * @param {T[]} items
   * @param {(item: T) => { text: string, label: (text: string) => string, edit: Edit }} describe
   */
  function drawChips(listId, fieldId, items, describe) {
    const list = byId(listId, HTMLElement);
    const chips = items.slice(0, MAX_CHIPS).map((item, index) => {
      const { text, label, edit } = describe(item);
      const chip = html(
        "button",
        { type: "button", class: "chip", "aria-label": label(text), title: label(text) },
        text,
      );
      chip.addEventListener("click", async () => {
        await editor.edit(edit);
        const left = list.querySelectorAll("button");
        (left[Math.min(index, left.length - 1)] ?? field(fieldId)).focus();
      });
      return chip;
    });
    const rest = items.length - chips.length;
    list.replaceChildren(...chips, rest > 0 ? html("span", { class: "hint" }, words().more(rest)) : "");
  }
}
