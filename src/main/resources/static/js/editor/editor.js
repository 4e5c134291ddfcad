/** @import { Edit } from "../game/edits.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Source, View } from "../types.js" */
/** @import { UndoHistory } from "./undo-history.js" */
import { ApiError } from "../api.js";
import { rewrite } from "../game/notes.js";
import { LatestRequest } from "../latest-request.js";
import { clearNotice, showNotice } from "../panels/notice.js";
import { Replay } from "../replay/replay.js";
import { Signal } from "../signal.js";
import { words } from "../words/language.js";
import { interpret } from "./interpret.js";

const TYPING_PAUSE_MILLIS = 300;

/**
 * Owns the game's text. Every change passes through its undo history, and every panel asks it for the game, so none can
 * act on one that is no longer in the text.
 */
export class Editor {
  /** @type {Signal<Source>} the text has changed, and the board is out of date */
  changed = new Signal();
  /** @type {Signal<Replay | ApiError | null>} what the service made of the text; null until it has answered */
  verdict = new Signal();
  /** @type {Signal<void>} another game is about to take the place of this one */
  leaving = new Signal();

  /** @type {Source | undefined} the text of the game on the board */
  accepted;
  #player;
  #request = new LatestRequest();
  /** @type {Promise<void> | undefined} absent while someone is typing */
  #reading;
  #typingPause = 0;
  #typed = false;
  /** @type {View | undefined} where to open the text, once the service has accepted it */
  #view;
  /** @type {Promise<unknown>} */
  #edits = Promise.resolve();

  /**
   * @param {Player} player
   * @param {UndoHistory} history
   */
  constructor(player, history) {
    this.#player = player;
    this.history = history;
  }

  get source() {
    return this.history.present;
  }

  /** @returns {Promise<Replay | ApiError>} the game that is in the text, or why there is none */
  async current() {
    const last = this.verdict.latest;
    if (last instanceof ApiError && !last.isRefusal) void this.read();
    while (!this.verdict.latest) await (this.#reading ?? this.read());
    const verdict = this.verdict.latest;
    return verdict instanceof ApiError && verdict.isRefusal ? new ApiError(words().mendTextFirst) : verdict;
  }

  /**
   * @param {Source} source
   * @param {View} [view] without one, the replay stays at its second
   */
  open(source, view) {
    this.history.record(source);
    this.#announce(view);
    return this.read();
  }

  /**
   * Opens a game that has nothing to do with this one, so that the browser's Back returns here.
   *
   * @param {Source} source
   */
  switchTo(source) {
    this.leaving.send();
    return this.open(source, { second: 0 });
  }

  /**
   * @param {string} text
   * @param {{ continues: boolean, isNewGame: boolean }} how whether this goes on from the last keystroke, or is a paste
   * over everything
   */
  type(text, { continues, isNewGame }) {
    this.history[continues ? "amend" : "record"]({ ...this.source, text });
    this.#announce(isNewGame ? { second: 0 } : undefined, true);
    this.#typingPause = setTimeout(() => this.read(), isNewGame ? 0 : TYPING_PAUSE_MILLIS);
  }

  undo() {
    if (!this.history.canUndo) return;
    this.history.undo();
    void this.open(this.source);
  }

  redo() {
    if (!this.history.canRedo) return;
    this.history.redo();
    void this.open(this.source);
  }

  /**
   * Edits wait their turn, so that two quick clicks make two apples.
   *
   * @param {Edit} edit
   */
  edit(edit) {
    this.#edits = this.#edits.then(() => this.#apply(edit));
    return this.#edits;
  }

  /** Asks the service about the text as it stands. */
  read() {
    clearTimeout(this.#typingPause);
    this.verdict.send(null);
    this.#reading = this.#ask(this.#request.start());
    return this.#reading;
  }

  /** @param {Edit} edit */
  async #apply(edit) {
    const before = await this.current();
    if (before instanceof ApiError) return showNotice(() => before.message);
    const { source, dropsNotes } = rewrite(this.source, before.game, edit(before.game));
    await this.open(source);
    if (this.source !== source) return;
    const verdict = this.verdict.latest;
    if (verdict instanceof ApiError && verdict.isRefusal) {
      this.history.retract();
      this.#announce();
      this.#accept(before);
      showNotice(() => words().editRefused(verdict.message));
    } else if (dropsNotes) {
      showNotice(() => words().notesDropped, this.undo.bind(this), "undo");
    }
  }

  /**
   * @param {View} [view]
   * @param {boolean} [typed]
   */
  #announce(view, typed = false) {
    clearTimeout(this.#typingPause);
    this.#request.abort();
    this.#reading = undefined;
    this.#view = view;
    this.#typed = typed;
    this.changed.send(this.source);
    this.verdict.send(null);
  }

  /** @param {AbortSignal} signal */
  async #ask(signal) {
    const { source, outcome } = await interpret(this.source, this.#typed, signal);
    if (signal.aborted) return;
    if (source !== this.source) {
      this.history.amend(source);
      this.changed.send(source);
    }
    if (outcome instanceof Replay) return this.#accept(outcome);
    this.verdict.send(outcome);
    if (!outcome.isRefusal) showNotice(() => outcome.message, this.read.bind(this));
  }

  /** @param {Replay} replay */
  #accept(replay) {
    this.accepted = this.source;
    clearNotice();
    this.#player.load(replay, this.#view);
    this.verdict.send(replay);
  }
}
