// A game's two clocks.
//
// Each turn notes the time that its player had left, as `[%clk 0:04:58.3]`. So the clocks follow
// from the game, and a take-back restores them. Only the turn in hand is counted apart.

import { pause } from '../activity.js';
import { ask } from '../engine/library.js';
import { isCutOff } from '../engine/retry.js';
import { commandIn, withCommand } from '../game/comments.js';

/**
 * @import { Color } from '../engine/types.js'
 * @import { KeptGame } from '../game/kept.js'
 * @import { GameNode } from '../game/node.js'
 */

const TICK_MS = 200;
/** A tick that takes longer than this means that the page or the server could not run. */
const MAX_TICK_MS = 1500;

export class Clock {
  #game;
  #control;
  #onTick;
  /** @type {number | undefined} When the present tick began, while a clock runs. */
  #since;
  /** On the turn in hand, in milliseconds. */
  #spent = 0;

  /**
   * @param {KeptGame} game
   * @param {{initial: number, increment: number}} control
   * @param {() => void} onTick
   */
  constructor(game, control, onTick) {
    this.#game = game;
    this.#control = control;
    this.#onTick = onTick;
    const { spent } = game.place;
    if (spent?.depth === game.tree.root.end.depth) this.#spent = spent.time;
  }

  /**
   * In milliseconds.
   * @param {Color} side
   */
  left(side) {
    const { tree, place } = this.#game;
    const isToPlay = tree.sideToPlayAt(tree.root.end) === side;
    if (isToPlay && tree.outcome?.reason === 'time') return 0;
    const last = tree.mainLine().findLast((node) => tree.moverOf(node) === side);
    const noted = last && (timeIn(last) ?? place.timeLeft?.[side]);
    return Math.max(0, (noted ?? this.#control.initial) - (isToPlay ? this.#spent : 0));
  }

  /**
   * Runs the clock of the side to play, until the signal or until its time is up. Every tick waits
   * for the library, and counts only if it was short and the page was in view.
   * @param {Color} side
   * @param {AbortSignal} signal
   */
  async run(side, signal) {
    this.#since = performance.now();
    signal.addEventListener('abort', () => this.#stop());
    while (this.left(side) > 0) {
      await pause(TICK_MS, signal);
      await ask({ ask: 'rules', text: this.#game.tree.rules }, signal);
      this.#tick();
    }
  }

  /**
   * Plays a turn on the clock.
   * @param {Color} side
   * @param {() => GameNode} play
   */
  time(side, play) {
    const isFirst = !this.#game.tree.root.next;
    const left = this.left(side) + (isFirst ? 0 : this.#control.increment);
    const node = play();
    node.comments = withCommand(node.comments, 'clk', clkText(left));
    this.resetTurn();
  }

  /** Forgets the time that was spent on the turn in hand. */
  resetTurn() {
    this.#spent = 0;
    this.#game.remember({ spent: undefined });
  }

  /** The clocks as `go` takes them. */
  get limit() {
    const [white, black] = [this.left('white'), this.left('black')].map(Math.floor);
    const { increment } = this.#control;
    return `wtime ${white} btime ${black} winc ${increment} binc ${increment}`;
  }

  #stop() {
    this.#tick();
    this.#since = undefined;
  }

  #tick() {
    if (this.#since === undefined) return;
    const length = performance.now() - this.#since;
    this.#since += length;
    if (length > MAX_TICK_MS || document.hidden || isCutOff()) return;
    const seconds = Math.floor(this.#spent / 1000);
    this.#spent += length;
    this.#onTick();
    if (Math.floor(this.#spent / 1000) === seconds) return;
    this.#game.remember({ spent: { depth: this.#game.tree.root.end.depth, time: this.#spent } });
  }
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** @param {number} milliseconds */
function clkText(milliseconds) {
  return new Date(milliseconds).toISOString().slice(11, 21).replace(/^0/, '');
}

/** @param {GameNode} node */
function timeIn({ comments }) {
  const parts = commandIn(comments, 'clk')?.split(':').map(Number) ?? [NaN];
  const seconds = parts.reduce((sum, part) => sum * 60 + part);
  return Number.isFinite(seconds) ? seconds * 1000 : undefined;
}
