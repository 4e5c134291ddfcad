/** @import { Outcome, Program } from "../runner/types.js" */
/** @import { Attempt, Source, View } from "../types.js" */
/** @import { Search } from "./search.js" */
/** @import { Versions } from "./versions.js" */
import { SAMPLES } from "../game/samples.js";
import { sameSource } from "./versions.js";

/**
 * @typedef {{ source: string, chosen: string, fileName?: string }} Code `chosen` is the language from the menu.
 * @typedef {{ program: Program, stage: "running" | "stopped" | "finished", outcome?: Outcome, error?: string }} Check
 *
 * @typedef {object} State The state holds all that a reload must bring back and the service cannot work out again.
 * @property {Versions} game the text, with all that can be undone and redone
 * @property {Source} [accepted] the last valid text, whose game is on the board
 * @property {View} view the second of the game on the board, and whether the board follows the head
 * @property {Attempt} [explained] the answer that Explain was given for this text
 * @property {{ list: string, index?: number }} [onBoard] the run or the finding that the board shows for this text
 * @property {Search} search the search by hand, which all tabs share
 * @property {{ input: string, answer?: number | null }} [correction] the input being corrected, and its new answer
 * @property {Record<string, string | undefined>} typed the answers typed but not yet entered, by their question
 * @property {Code} program
 * @property {Code} [replacedProgram] the code that a file or the paste box has replaced, kept until the next edit
 * @property {Check} [check] the last verdict
 * @property {Check} [run] the result of running the program once, on this text
 * @property {{ input: string }} [lastFailure] the input that the next check tries first
 */

/** Holds the page's one state. Panels change it only through `update`, and draw what it holds. */
export class Store {
  /** @type {Readonly<State>} */
  state = {
    game: { past: [], present: SAMPLES.first, future: [] },
    view: { second: 0 },
    search: { stage: "idle", attempts: [] },
    typed: {},
    program: { source: "", chosen: "" },
  };
  /** @type {[keyof State, () => unknown][]} */
  #watchers = [];

  /**
   * Applies a change. A new text or search drops the results of the old one, and emptying the program drops its
   * results.
   * @param {Partial<State>} change
   */
  update(change) {
    const before = this.state;
    const { game = before.game, search = before.search, program } = change;
    this.state = {
      ...before,
      ...(search !== before.search && {
        correction: undefined,
        onBoard: before.onBoard && { list: before.onBoard.list },
      }),
      ...(!sameSource(game.present, before.game.present) && {
        explained: undefined,
        onBoard: undefined,
        run: undefined,
      }),
      ...(program?.source.trim() === "" && { check: undefined, run: undefined }),
      ...change,
    };
    const changed = this.#watchers.filter(([member]) => this.state[member] !== before[member]);
    for (const [, watcher] of changed) watcher();
  }

  /**
   * @param {keyof State} member
   * @param {() => unknown} watcher
   */
  watch(member, watcher) {
    this.#watchers.push([member, watcher]);
  }
}

export const store = new Store();
