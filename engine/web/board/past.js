// Looking back along the line on show, while the game or the task goes on at its end.

import { Activity } from '../activity.js';
import { ask } from '../engine/library.js';
import { REACH } from './strip.js';
import { moveNumber } from './words.js';

/**
 * @import { Line, Scene } from '../engine/types.js'
 * @import { Walk } from './strip.js'
 */

export class Past {
  /** @type {number | undefined} The number of turns on show, unless that is all of them. */
  depth;
  /** @type {Scene | undefined} The position after those. */
  scene;
  /** Called when the user has gone to another turn. */
  onStep = () => {};
  /** @type {Line} */
  #line = { start: '', rules: '', turns: [] };
  #firstPly = 0;
  #activity;
  #onChange;

  /**
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(onChange, signal) {
    this.#onChange = onChange;
    this.#activity = new Activity(signal);
  }

  /**
   * The user stays where they are if the line has only grown.
   * @param {Line} line
   * @param {Scene} end
   */
  follow(line, end) {
    const hasGrown = this.#line.turns.every((turn, index) => turn === line.turns[index]);
    this.#line = line;
    this.#firstPly = end.ply - line.turns.length;
    if (!hasGrown) this.leave();
  }

  /** @param {number} depth */
  goTo(depth) {
    const { turns } = this.#line;
    if (depth >= turns.length) return this.leave();
    this.depth = depth;
    this.#tell();
    this.#activity.begin(async (signal) => {
      const line = { ...this.#line, turns: turns.slice(0, depth) };
      this.scene = await ask({ ask: 'look', line }, signal);
      this.#onChange();
    });
  }

  leave() {
    if (this.depth === undefined) return;
    this.#activity.stop();
    this.depth = this.scene = undefined;
    this.#tell();
  }

  /** Where the user is, in words. */
  get words() {
    if (!this.depth) return 'The start';
    return `After ${moveNumber(this.#firstPly + this.depth - 1)} ${this.#line.turns[this.depth - 1]}`;
  }

  /** @returns {Walk} */
  get walk() {
    const { turns } = this.#line;
    const here = this.depth ?? turns.length;
    const to = (/** @type {number} */ depth) => () => this.goTo(depth);
    const first = Math.max(0, here - REACH);
    const stops = turns.slice(first, here + REACH).map((turn, index) => {
      const [depth, ply] = [first + index + 1, this.#firstPly + first + index];
      const text = ply % 2 === 0 ? `${moveNumber(ply)} ${turn}` : turn;
      return { text, go: to(depth), isCurrent: depth === here };
    });
    const back = here > 0 && { first: to(0), previous: to(here - 1) };
    const forth = here < turns.length && { next: to(here + 1), last: to(Infinity) };
    return { stops, strides: { ...back, ...forth } };
  }

  #tell() {
    this.#onChange();
    this.onStep();
  }
}
