// A game and its rules.

/// <reference lib="esnext.disposable" preserve="true" />

import { refuseUnknown, text } from './arguments.js';
import { hold, inner, release } from './inner.js';
import { requireInit } from './load.js';
import * as wasm from './wasm/taka.js';

/** @typedef {'white' | 'black'} Side */
/** @typedef {'n' | 's' | 'e' | 'w'} Facing */

/**
 * One way to begin a turn, or to go on with one.
 * @typedef {object} Step
 * @property {'move' | 'dribble' | 'face' | 'pass' | 'kick' | 'shot' | 'collect' | 'tackle'
 *   | 'activate' | 'return'} action
 * @property {string} from A square, or `Gw` or `Gb` for a goalie's circle.
 * @property {string} to Likewise.
 * @property {Facing} [facing]
 * @property {string} tmn The turn up to and with this step.
 * @property {boolean} ends Whether `tmn` is a whole turn, for `push`.
 * @property {boolean} continues Whether `nextSteps(tmn)` has more.
 */

/**
 * @typedef {object} Board
 * @property {{square: string, side: Side, goalie: boolean}[]} pieces A goalie that is not among
 *   them is in its circle.
 * @property {{square: string, facing: Facing | null}[]} balls A loose ball has no facing.
 */

/** A first position, a rule set, and the turns played. Turns are TMN strings. */
export class Game {
  /** @param {{fen?: string, rules?: string}} [options] The start and the standard set by default. */
  constructor(options = {}) {
    requireInit();
    refuseUnknown(options, ['fen', 'rules']);
    const fen = options.fen === undefined ? undefined : text(options.fen, 'fen');
    const made = new wasm.Game(fen, text(options.rules ?? '', 'rules'));
    hold(this, made);
  }

  /** Every legal turn, in byte order. */
  legalTurns() {
    return inner(this).legal_turns();
  }

  /**
   * Plays a turn and gives its canonical form, or throws an error that names the broken rule.
   * @param {string} tmn
   */
  push(tmn) {
    return inner(this).push(text(tmn, 'a turn'));
  }

  /** Takes back the last turn and gives it, if there is one. */
  pop() {
    return inner(this).pop();
  }

  /** The turns played. */
  turns() {
    return inner(this).turns();
  }

  /** The current position string. */
  fen() {
    return inner(this).fen();
  }

  /** The position string before the first turn. */
  startFen() {
    return inner(this).start_fen();
  }

  /** The name of the rule set, such as `1 kicks=three`. */
  rules() {
    return inner(this).rules();
  }

  sideToPlay() {
    return /** @type {Side} */ (inner(this).side_to_play());
  }

  /** `*` while the game goes on. */
  result() {
    return /** @type {'1-0' | '0-1' | '1/2-1/2' | '*'} */ (inner(this).result());
  }

  /** How the game has ended, if it has. */
  termination() {
    const reason = inner(this).termination();
    return /** @type {'goal' | 'repetition' | 'fifty' | 'noturn' | undefined} */ (reason);
  }

  /**
   * The steps that can begin a turn, or follow the one in progress.
   * @param {string} [soFar] The `tmn` of a step that `continues`.
   * @returns {Step[]}
   */
  nextSteps(soFar = '') {
    return JSON.parse(inner(this).next_steps(text(soFar, 'the turn so far')));
  }

  /**
   * Where the pieces and the balls stand, now or part-way through a turn.
   * @param {string} [soFar] The `tmn` of a step.
   * @returns {Board}
   */
  board(soFar = '') {
    return JSON.parse(inner(this).board(text(soFar, 'the turn so far')));
  }

  /**
   * The position as an SVG document, with the arrows of the turn that led to it.
   * @param {{flip?: boolean, caption?: string}} [options] `flip` puts Black's goal at the bottom.
   */
  diagram(options = {}) {
    refuseUnknown(options, ['flip', 'caption']);
    return inner(this).diagram(!!options.flip, text(options.caption ?? '', 'caption'));
  }

  /** A game that goes its own way from here. */
  clone() {
    return hold(Object.create(Game.prototype), inner(this).copy());
  }

  /**
   * Gives the game's memory back now, after which it cannot be used. The garbage collector does so
   * too, but never within one synchronous loop.
   * @returns {void}
   */
  free() {
    release(this);
  }

  /**
   * Frees it at the end of a `using` block.
   * @returns {void}
   */
  [Symbol.dispose]() {
    this.free();
  }
}
