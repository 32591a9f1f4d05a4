// A game's two clocks. They stand still while the game is not on show.

import { pause } from '../activity.js';

/**
 * @import { Color } from '../engine/types.js'
 * @import { KeptGame } from '../game/kept.js'
 */

const TICK_MS = 200;

export class Clock {
  #game;
  #onTick;

  /**
   * @param {KeptGame} game
   * @param {{initial: number, increment: number}} control
   * @param {() => void} onTick
   */
  constructor(game, { initial, increment }, onTick) {
    this.#game = game;
    this.#onTick = onTick;
    this.increment = increment;
    /** In milliseconds. */
    this.left = game.place.timeLeft ?? { white: initial, black: initial };
  }

  /**
   * Runs a side's clock until the signal, or else resolves when its time is up.
   * @param {Color} side
   * @param {AbortSignal} signal
   */
  async run(side, signal) {
    const deadline = performance.now() + this.left[side];
    const update = () => this.#set(side, Math.max(0, deadline - performance.now()));
    signal.addEventListener('abort', update);
    while (this.left[side] > 0) {
      await pause(TICK_MS, signal);
      update();
    }
  }

  /** @param {Color} side The side that has just played. */
  reward(side) {
    this.#set(side, this.left[side] + this.increment);
  }

  /** The clocks as `go` takes them. */
  get limit() {
    const [white, black] = [this.left.white, this.left.black].map(Math.floor);
    return `wtime ${white} btime ${black} winc ${this.increment} binc ${this.increment}`;
  }

  /**
   * @param {Color} side
   * @param {number} time
   */
  #set(side, time) {
    const hasChanged = clockText(time) !== clockText(this.left[side]);
    this.left[side] = time;
    if (!hasChanged) return;
    this.#game.remember({ timeLeft: this.left });
    this.#onTick();
  }
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
