/** @import { Edit } from "../game/edits.js" */
/** @import { Player } from "../replay/player.js" */
/** @import { Versions } from "../state/versions.js" */
/** @import { Source, View } from "../types.js" */
import { ApiError, asApiError, serviceAnswered } from "../api.js";
import { rewrite } from "../game/notes.js";
import { LatestRequest } from "../latest-request.js";
import { showNotice } from "../panels/notice.js";
import { Replay } from "../replay/replay.js";
import { Signal } from "../signal.js";
import { words } from "../words/language.js";
import { interpret } from "./interpret.js";
import { whyRefused } from "./refusal.js";
import { store } from "../state/store.js";
import { record, travel } from "../state/versions.js";

const TYPING_PAUSE_MILLIS = 300;

/**
 * Changes the game's text, and has the service read it. Every change can be undone. Panels get the game from the
 * editor, so they never act on a game that is no longer in the text.
 */
export class Editor {
  /** @type {Signal<Source>} It fires when the text has changed, so that the board is out of date. */
  changed = new Signal();
  /** @type {Signal<Replay | ApiError | null>} It sends what the service made of the text, or null while waiting. */
  verdict = new Signal();
  /** @type {Signal<void>} It fires just before the page opens a game that gets its own entry in the history. */
  leaving = new Signal();
  /** @type {Signal<void>} It fires when the text has become another game, as opposed to an edit of this one. */
  replaced = new Signal();

  #player;
  #request = new LatestRequest();
  /** @type {Promise<void> | undefined} This is the pending read of the text. There is none while someone is typing. */
  #reading;
  #typingPause = 0;
  #typed = false;
  /** @type {Promise<unknown>} */
  #edits = Promise.resolve();
  /** @type {{ edit: Edit }[]} The service has yet to accept these edits. The oldest comes first. */
  #waiting = [];

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    serviceAnswered.listen(() => this.#readAgainIfUnanswered());
  }

  get source() {
    return store.state.game.present;
  }

  /** @returns {Promise<Replay | ApiError>} the game that is in the text, or why there is none */
  async current() {
    this.#readAgainIfUnanswered();
    while (!this.verdict.latest) await (this.#reading ?? this.read());
    const verdict = this.verdict.latest;
    return verdict instanceof ApiError && verdict.isRefusal ? new ApiError(words().fixTextFirst) : verdict;
  }

  /**
   * @param {Source} source
   * @param {View} [view] where to open the game; without one, the replay stays at its second
   */
  open(source, view) {
    this.#change(withVersion(source, view), view !== undefined);
    return this.read();
  }

  /**
   * Puts the last valid game back on the board, beside a text that has an error.
   *
   * @param {Source} source
   * @param {View} view
   * @param {View} [opensAt] where the text opens once it is mended, if it is another game
   */
  async showEarlier(source, view, opensAt) {
    const replay = await Replay.of(source.text, source.format).catch(asApiError);
    const verdict = this.verdict.latest;
    if (replay instanceof ApiError || !(verdict instanceof ApiError)) return;
    store.update({ accepted: source, game: { ...store.state.game, opensAt } });
    this.#player.load(replay, view);
    this.verdict.send(verdict);
  }

  /** Returns to the text of the game on the board. */
  restore() {
    const { accepted, view } = store.state;
    if (accepted) void this.open(accepted, view);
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
    const present = { ...this.source, text };
    const typed = continues
      ? { ...store.state.game, present, future: [] }
      : withVersion(present, isNewGame ? { second: 0 } : undefined);
    this.#change(typed, isNewGame);
    this.#typed = true;
    this.#typingPause = setTimeout(() => this.read(), isNewGame ? 0 : TYPING_PAUSE_MILLIS);
  }

  /** Undoes the latest change, which is a waiting edit if there is one. */
  undo() {
    if (!this.#waiting.pop()) this.#travel("past");
  }

  redo() {
    this.#travel("future");
  }

  /**
   * Queues an edit. Edits wait their turn, so that two quick clicks make two apples.
   * @param {Edit} edit
   */
  edit(edit) {
    const request = { edit };
    this.#waiting.push(request);
    this.#edits = this.#edits.then(() => this.#apply(request));
    return this.#edits;
  }

  /** Asks the service about the text as it stands. */
  read() {
    clearTimeout(this.#typingPause);
    this.verdict.send(null);
    this.#reading = this.#ask(this.#request.start());
    return this.#reading;
  }

  #readAgainIfUnanswered() {
    const last = this.verdict.latest;
    if (last instanceof ApiError && !last.isRefusal) void this.read();
  }

  /** @param {"past" | "future"} to */
  #travel(to) {
    const arrival = travel(store.state.game, to, store.state.view);
    if (!arrival) return;
    this.#change(arrival.game, arrival.isOtherGame);
    void this.read();
  }

  /** @param {{ edit: Edit }} request */
  async #apply(request) {
    const before = await this.current();
    if (this.#waiting[0] !== request) return;
    if (before instanceof ApiError) {
      this.#waiting.shift();
      return showNotice({ message: () => before.message, until: [this.verdict] });
    }
    this.verdict.send(null);
    this.#reading = this.#propose(request, before, this.#request.start());
    await this.#reading;
  }

  /**
   * Sends an edit to the service. It reaches the text and its history only once the service has accepted it.
   * @param {{ edit: Edit }} request
   * @param {Replay} before
   * @param {AbortSignal} signal
   */
  async #propose(request, before, signal) {
    const { edit } = request;
    const edited = edit(before.game);
    const { source, dropsNotes } = rewrite(this.source, before.game, edited);
    const outcome = await Replay.of(source.text, source.format, signal).catch(asApiError);
    const isWanted = this.#waiting[0] === request && this.#waiting.shift();
    if (signal.aborted) return;
    if (!isWanted) return this.verdict.send(before);
    if (outcome instanceof Replay) {
      this.#announce(withVersion(source));
      this.#accept(outcome);
      if (dropsNotes) showNotice({ message: () => words().notesDropped, until: [this.changed] });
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
   * Replaces the text, and drops the waiting edits, because they were meant for the old text.
   * @param {Versions} game
   * @param {boolean} isOtherGame
   */
  #change(game, isOtherGame) {
    const dropped = this.#waiting.splice(0);
    this.#announce(game);
    if (isOtherGame) this.replaced.send();
    if (dropped.length > 0) showNotice({ message: () => words().editOvertaken, until: [this.changed] });
  }

  /** @param {Versions} game */
  #announce(game) {
    store.update({ game });
    clearTimeout(this.#typingPause);
    this.#request.abort();
    this.#reading = undefined;
    this.#typed = false;
    this.changed.send(this.source);
    this.verdict.send(null);
  }

  /** @param {AbortSignal} signal */
  async #ask(signal) {
    const { source, outcome } = await interpret(this.source, this.#typed, signal);
    if (signal.aborted) return;
    if (source !== this.source) {
      store.update({ game: { ...store.state.game, present: source } });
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
    const { opensAt = store.state.view, ...game } = store.state.game;
    store.update({ accepted: this.source, game });
    this.#player.load(replay, opensAt);
    this.verdict.send(replay);
  }
}

/**
 * @param {Source} source
 * @param {View} [opensAt]
 */
function withVersion(source, opensAt) {
  return record(store.state.game, source, store.state.view, opensAt);
}
