/** @import { Edit } from "../game/edits.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Shown, Source, View } from "../types.js" */
/** @import { UndoHistory } from "./undo-history.js" */
import { ApiError, asApiError, serviceAnswered } from "../api.js";
import { rewrite } from "../game/notes.js";
import { LatestRequest } from "../latest-request.js";
import { showNotice } from "../panels/notice.js";
import { Replay } from "../replay/replay.js";
import { Signal } from "../signal.js";
import { words } from "../words/language.js";
import { interpret } from "./interpret.js";
import { whyRefused } from "./refusal.js";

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
    serviceAnswered.listen(() => this.#readAgainIfUnanswered());
  }

  get source() {
    return this.history.present;
  }

  /** @returns {Shown | undefined} */
  get shown() {
    return this.accepted && { source: this.accepted, view: this.#player.view };
  }

  /** @returns {Promise<Replay | ApiError>} the game that is in the text, or why there is none */
  async current() {
    this.#readAgainIfUnanswered();
    while (!this.verdict.latest) await (this.#reading ?? this.read());
    const verdict = this.verdict.latest;
    return verdict instanceof ApiError && verdict.isRefusal ? new ApiError(words().mendTextFirst) : verdict;
  }

  /**
   * @param {Source} source
   * @param {View} [view] without one, the replay stays at its second
   */
  open(source, view) {
    this.history.record(source, view && this.#presentView);
    this.#announce(view);
    return this.read();
  }

  /**
   * Puts the last valid game back on the board, beside a text that has an error.
   *
   * @param {Shown} shown
   */
  async showEarlier({ source, view }) {
    const replay = await Replay.of(source.text, source.format).catch(asApiError);
    const verdict = this.verdict.latest;
    if (replay instanceof ApiError || !(verdict instanceof ApiError)) return;
    this.accepted = source;
    this.#view = undefined;
    this.#player.load(replay, view);
    this.verdict.send(verdict);
  }

  /** Returns to the text of the game on the board. */
  restore() {
    if (this.accepted) void this.open(this.accepted, this.#player.view);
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
    if (continues) this.history.amend({ ...this.source, text });
    else this.history.record({ ...this.source, text }, isNewGame ? this.#presentView : undefined);
    this.#announce(isNewGame ? { second: 0 } : undefined, true);
    this.#typingPause = setTimeout(() => this.read(), isNewGame ? 0 : TYPING_PAUSE_MILLIS);
  }

  undo() {
    if (!this.history.canUndo) return;
    this.#announce(this.history.undo(this.#presentView));
    void this.read();
  }

  redo() {
    if (!this.history.canRedo) return;
    this.#announce(this.history.redo(this.#presentView));
    void this.read();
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

  get #presentView() {
    return this.#view ?? this.#player.view;
  }

  #readAgainIfUnanswered() {
    const last = this.verdict.latest;
    if (last instanceof ApiError && !last.isRefusal) void this.read();
  }

  /** @param {Edit} edit */
  async #apply(edit) {
    const before = await this.current();
    if (before instanceof ApiError) return showNotice({ message: () => before.message, until: [this.verdict] });
    this.verdict.send(null);
    this.#reading = this.#propose(edit, before, this.#request.start());
    await this.#reading;
  }

  /**
   * An edit reaches the text and its history only once the service has accepted it.
   *
   * @param {Edit} edit
   * @param {Replay} before
   * @param {AbortSignal} signal
   */
  async #propose(edit, before, signal) {
    const edited = edit(before.game);
    const { source, dropsNotes } = rewrite(this.source, before.game, edited);
    const outcome = await Replay.of(source.text, source.format, signal).catch(asApiError);
    if (signal.aborted) return showNotice({ message: () => words().editOvertaken, until: [this.changed] });
    if (outcome instanceof Replay) {
      this.history.record(source);
      this.#announce();
      this.#accept(outcome);
      if (dropsNotes)
        showNotice({ message: () => words().notesDropped, undo: () => this.undo(), until: [this.changed] });
      return;
    }
    this.verdict.send(before);
    showNotice(
      outcome.isRefusal
        ? { message: () => words().editRefused(whyRefused(outcome, before.game, edited)), until: [this.changed] }
        : { message: () => outcome.message, retry: () => this.edit(edit), until: [this.changed, serviceAnswered] },
    );
  }

  /**
   * @param {View} [view]
   * @param {boolean} [typed]
   */
  #announce(view, typed = false) {
    clearTimeout(this.#typingPause);
    this.#request.abort();
    this.#reading = undefined;
    this.#view = view ?? this.#view;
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
      showNotice({ message: () => words().formatSwitched, until: [this.changed] });
    }
    if (outcome instanceof Replay) return this.#accept(outcome);
    this.verdict.send(outcome);
    if (!outcome.isRefusal)
      showNotice({ message: () => outcome.message, retry: () => this.read(), until: [this.verdict] });
  }

  /** @param {Replay} replay */
  #accept(replay) {
    this.accepted = this.source;
    this.#player.load(replay, this.#view);
    this.#view = undefined;
    this.verdict.send(replay);
  }
}
