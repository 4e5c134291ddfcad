/** @import { Editor } from "./editor.js" */
import { ApiError } from "../api.js";
import { byId, markIdle, onClick, reveal } from "../dom.js";
import { SAMPLES } from "../game/samples.js";
import { languageChanged } from "../words/language.js";
import { SourceField } from "./source-field.js";
import { connectTyping } from "./typing.js";
import { store } from "../state/store.js";
import { sameSource } from "../state/versions.js";

/**
 * Connects the game's text, its format, the samples and the undo buttons.
 * @param {Editor} editor
 */
export function connectGamePanel(editor) {
  const field = new SourceField();
  const format = byId("format", HTMLSelectElement);
  const samples = byId("samples", HTMLSelectElement);
  /** Says whether to scroll to the next verdict. Scrolling would disturb someone who is typing. */
  let revealsVerdict = false;

  connectTyping(field, editor, () => (revealsVerdict = true));
  format.addEventListener("change", () => {
    void editor.open({ text: field.text, format: format.value === "10875" ? "10875" : "3190" });
    revealsVerdict = true;
  });
  samples.addEventListener("change", () => {
    void editor.switchTo(SAMPLES[samples.value]);
    revealsVerdict = true;
  });
  onClick("undo", () => editor.undo());
  onClick("redo", () => editor.redo());
  onClick("restore", () => {
    editor.restore();
    field.area.focus();
  });
  languageChanged.listen(() => editor.verdict.latest instanceof ApiError && editor.read());

  editor.changed.listen((source) => {
    field.text = source.text;
    format.value = source.format;
    samples.value = Object.keys(SAMPLES).find((name) => sameSource(SAMPLES[name], source)) ?? "";
    markIdle(["undo"], store.state.game.past.length === 0);
    markIdle(["redo"], store.state.game.future.length === 0);
  });

  editor.verdict.listen((verdict) => {
    const refused = verdict instanceof ApiError;
    document.body.dataset.verdict = verdict ? (refused ? "refused" : "accepted") : "waiting";
    byId("stage", HTMLElement).ariaBusy = String(!verdict);
    if (!verdict) return;
    field.showFaults(refused ? verdict.faults : []);
    byId("stale", HTMLElement).hidden = !(refused && store.state.accepted);
    if (revealsVerdict && refused) field.revealFault();
    else if (revealsVerdict) reveal("verdict");
    revealsVerdict = false;
  });
}
