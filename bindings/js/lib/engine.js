// The engine, which thinks in a worker so that the page never waits.

/// <reference lib="esnext.disposable" preserve="true" />

import { bytes, count, refuseUnknown, text } from './arguments.js';
import { Game } from './game.js';
import { Thread } from './thread.js';

/**
 * The protocol's options by name, in any letter case, such as `{hash: 64, level: 'easy'}`.
 * `evalFile` takes the bytes of a weights file. Without a `seed`, one is drawn at random.
 * @typedef {Record<string, string | number | boolean | ArrayBuffer | ArrayBufferView | undefined>} EngineOptions
 */

/**
 * From the mover's side: an estimate, or a forced goal in `mate` turns, negative if it concedes.
 * @typedef {{cp: number, mate?: undefined} | {mate: number, cp?: undefined}} Score
 */

/** @typedef {[number, number, number]} Chances Of a win, a draw and a loss, in thousandths. */

/** @typedef {{score: Score, wdl: Chances, turns: string[]}} Line */

/**
 * @typedef {object} Report
 * @property {string} best The turn to play.
 * @property {Score} score
 * @property {Chances} wdl
 * @property {Line[]} lines The best lines, best first.
 * @property {number} depth
 * @property {number} nodes
 * @property {number} time Milliseconds.
 */

/**
 * A search ends at the first limit that it meets. With none it runs until its signal aborts, or
 * the engine is asked for something else.
 * @typedef {object} SearchOptions
 * @property {number} [nodes]
 * @property {number} [movetime] Milliseconds.
 * @property {number} [depth]
 * @property {number} [mate] Looks for a forced goal within this many turns.
 * @property {number} [multipv] How many lines to find.
 * @property {AbortSignal} [signal] Stops the search, which then gives what it has found.
 * @property {(report: Report) => void} [onInfo] Hears of each deeper result.
 */

/**
 * @typedef {object} Solution
 * @property {number} goalIn The fewest of the mover's turns in which it forces a goal.
 * @property {string[]} turns Every first turn that does so.
 * @property {string[]} line The play against a longest defence, up to the goal.
 */

/**
 * @typedef {object} Flaw
 * @property {'?' | '??'} mark
 * @property {string} cause The kind of reason, such as `ball_lost`, or `none`.
 * @property {string} reason
 * @property {string[]} punishment From the opponent's reply on.
 * @property {string[]} better The line to play in the turn's place.
 */

/** @typedef {{turn: string, score: Score} & (Flaw | {mark: null})} TurnReview */

/**
 * @typedef {object} Review
 * @property {{white: number | null, black: number | null}} accuracy From 0 to 100.
 * @property {TurnReview[]} turns
 */

/** Far beyond what can be refuted in a lifetime. */
const MAX_WITHIN = 25;

const LIMITS = /** @type {const} */ (['nodes', 'movetime', 'depth', 'mate']);

/** A line that may end a bounded search. The library decides whether it does. */
const URGENT = /\b(?:stop|quit)\b/;

const CREATING = Symbol('creating');

/** Chooses turns, and keeps its table from one search to the next. Requests are served in order. */
export class Engine {
  #thread;
  #next;
  #stop;
  /** @type {Set<{onLine: (line: string) => void, onEnd?: (reason: Error) => void}>} */
  #listeners = new Set();

  /**
   * @private
   * @param {symbol} key
   * @param {Thread} thread
   */
  constructor(key, thread) {
    if (key !== CREATING) throw new TypeError('an engine is made by await Engine.create()');
    this.#thread = thread;
    this.#next = thread.flags.make();
    this.#stop = thread.flags.make();
    thread.onSaid = (said) => this.#repeat(said);
    thread.onEnd = (reason) => {
      for (const flag of [this.#next, this.#stop]) thread.flags.discard(flag);
      for (const { onEnd } of this.#listeners) onEnd?.(reason);
    };
  }

  /**
   * Starts an engine in a worker of its own.
   * @param {EngineOptions} [options]
   */
  static async create(options = {}) {
    const engine = new Engine(CREATING, await Thread.start());
    try {
      await engine.configure(options);
    } catch (error) {
      engine.close();
      throw error;
    }
    return engine;
  }

  /**
   * Sets all of these options, or fails and sets none.
   * @param {EngineOptions} options
   * @returns {Promise<void>}
   */
  async configure(options) {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const file = given.find(([name]) => /^eval[ _-]?file$/i.test(name));
    const named = given.filter((pair) => pair !== file).map(([name, value]) => [name, `${value}`]);
    const weights = file && bytes(file[1], file[0]);
    await this.#ask({ kind: 'configure', options: JSON.stringify(named), weights });
  }

  /**
   * Forgets all that was learnt: the next search equals a new engine's. A seed that was not given
   * is drawn again.
   * @returns {Promise<void>}
   */
  async clear() {
    await this.#ask({ kind: 'clear' });
  }

  /**
   * Searches a game as it stands now. It fails if there is no legal turn, as after a goal.
   * @param {Game} game
   * @param {SearchOptions} [options]
   * @returns {Promise<Report>}
   */
  async search(game, options = {}) {
    const request = searchRequest(game, options);
    const { signal, onInfo } = options;
    const report = await this.#askUntil(signal, request, (info) => onInfo?.(JSON.parse(info)));
    if (report === undefined) throw new Error('there is no legal turn to search');
    return JSON.parse(report);
  }

  /**
   * Proves the shortest goal that the side to play forces, or gives `null` if there is none.
   * @param {Game} game
   * @param {{within?: number, signal?: AbortSignal}} [options] It looks 3 of the mover's turns
   *   ahead by default. It fails if the signal aborts first.
   * @returns {Promise<Solution | null>}
   */
  async solve(game, options = {}) {
    refuseUnknown(options, ['within', 'signal']);
    const within = count(options.within, 'within', 1, MAX_WITHIN) ?? 3;
    const request = /** @type {const} */ ({ kind: 'solve', game: sent(game), within });
    return JSON.parse(await this.#askUntil(options.signal, request));
  }

  /**
   * Reviews a game, as `taka annotate --json` does. Of the options only `evalFile` counts.
   * @param {Game} game
   * @param {{nodes?: number, signal?: AbortSignal}} [options] It fails if the signal aborts first.
   * @returns {Promise<Review>}
   */
  async review(game, options = {}) {
    refuseUnknown(options, ['nodes', 'signal']);
    const nodes = count(options.nodes, 'nodes', 1);
    const request = /** @type {const} */ ({ kind: 'review', game: sent(game), nodes });
    return JSON.parse(await this.#askUntil(options.signal, request));
  }

  /**
   * Sends a line of the text protocol. `quit` closes the engine once all before it is answered.
   * @param {string} line
   * @returns {void}
   */
  send(line) {
    this.#thread.requireAlive();
    if (URGENT.test(text(line, 'a line'))) this.#stop = this.#renew(this.#stop);
    this.#ask({ kind: 'lines', lines: line }).then(
      (hasQuit) => hasQuit && this.close(),
      (error) => this.#thread.end(error),
    );
  }

  /**
   * Listens to the protocol's replies, until the function that this gives is called.
   * @param {(line: string) => void} onLine
   * @param {(reason: Error) => void} [onEnd] Called when the engine is closed, or fails.
   * @returns {() => void}
   */
  listen(onLine, onEnd) {
    const listener = { onLine, onEnd };
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Ends the worker and frees its memory. Searches that are still open fail.
   * @returns {void}
   */
  close() {
    this.#thread.end(new Error('the engine is closed'));
  }

  /**
   * Closes it at the end of a `using` block.
   * @returns {void}
   */
  [Symbol.dispose]() {
    this.close();
  }

  /**
   * @param {import('./worker.js').EngineRequest} request
   * @param {string} [abort]
   * @param {(info: string) => void} [onInfo]
   */
  #ask(request, abort, onInfo) {
    this.#thread.requireAlive();
    this.#next = this.#renew(this.#next);
    const watch = { next: this.#next, stop: this.#stop, abort };
    return this.#thread.ask({ ...request, watch }, { onInfo });
  }

  /**
   * @param {AbortSignal | undefined} signal Ends the request's work early.
   * @param {import('./worker.js').EngineRequest} request
   * @param {(info: string) => void} [onInfo]
   */
  async #askUntil(signal, request, onInfo) {
    const { flags } = this.#thread;
    const abort = signal && flags.make();
    const raise = () => abort && flags.raise(abort);
    if (signal?.aborted) raise();
    signal?.addEventListener('abort', raise);
    try {
      return await this.#ask(request, abort, onInfo);
    } finally {
      signal?.removeEventListener('abort', raise);
      if (abort) flags.discard(abort);
    }
  }

  /**
   * Raises a flag for the requests sent so far, and makes the one for those to come.
   * @param {string} flag
   */
  #renew(flag) {
    this.#thread.flags.raise(flag);
    return this.#thread.flags.make();
  }

  /** @param {string} said */
  #repeat(said) {
    for (const line of said.replace(/\n$/, '').split('\n')) {
      for (const { onLine } of this.#listeners) onLine(line);
    }
  }
}

/** @param {Game} game */
function sent(game) {
  if (!(game instanceof Game)) throw new TypeError('expected a Game');
  return { fen: game.startFen(), rules: game.rules(), turns: game.turns() };
}

/**
 * @param {Game} game
 * @param {SearchOptions} options
 * @returns {import('./worker.js').EngineRequest}
 */
function searchRequest(game, options) {
  refuseUnknown(options, [...LIMITS, 'multipv', 'signal', 'onInfo']);
  const numbers = [...LIMITS, /** @type {const} */ ('multipv')];
  const limits = Object.fromEntries(numbers.map((name) => [name, count(options[name], name)]));
  return {
    kind: 'search',
    game: sent(game),
    limits: JSON.stringify({ ...limits, wantsInfo: !!options.onInfo }),
    isEndless: LIMITS.every((name) => options[name] === undefined),
  };
}
