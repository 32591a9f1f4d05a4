// A still picture of a position under the standard rules. What it shows comes from the library.

import { CELL, HEIGHT, WIDTH } from '../board/geometry.js';
import { Pitch } from '../board/pitch.js';
import { ask, catalogue } from '../engine/library.js';

/** @import { Action } from '../engine/types.js' */

/**
 * @typedef {object} Subject
 * @property {string} [start] By default, that of a game.
 * @property {string} [turn] A turn to draw.
 * @property {Action} [reach] Tints every square that a turn can begin by reaching in this way.
 * @property {boolean} [offside]
 */

/** @param {string} [start] */
export async function standardLine(start) {
  const offered = await catalogue();
  return { start: start ?? offered.start, rules: offered.standard, turns: [] };
}

export class Diagram {
  pitch = new Pitch({ still: true });
  element = this.pitch.element;

  /** @param {[lowest: number, highest: number]} [rows] The part of the pitch to show. */
  constructor(rows) {
    if (!rows) return;
    const [lowest, highest] = rows;
    const height = (highest - lowest + 1) * CELL;
    this.element.style.aspectRatio = `${WIDTH} / ${height}`;
    this.element.setAttribute('viewBox', `0 ${HEIGHT - highest * CELL} ${WIDTH} ${height}`);
  }

  /**
   * @param {Subject} subject
   * @param {AbortSignal} signal
   */
  async show({ start, turn, reach, offside }, signal) {
    const line = await standardLine(start);
    const board = await ask({ ask: 'look', line }, signal);
    const drawn = turn ? await ask({ ask: 'resolve', line, text: turn }, signal) : undefined;
    const openings = board.turns.map(({ steps }) => steps[0]);
    const reached = openings.filter(({ action }) => action === reach).map(({ to }) => to);
    this.pitch.show({
      board,
      trails: drawn ? [{ steps: drawn.steps, tone: 'best' }] : [],
      highlights: [...new Set(reached)],
      offsides: offside ? board.offsides : [],
    });
    return drawn;
  }
}
