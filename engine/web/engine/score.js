// Scores, as the page shows them: always from White's side.

/** @import { Color, Worth } from './types.js' */

/** Chances are per mille. */
export const CERTAIN = 1000;

/**
 * @param {Worth} score From the side of `mover`, as the engine and archives give it.
 * @param {Color} mover
 * @returns {Worth}
 */
export function forWhite(score, mover) {
  if (mover === 'white') return score;
  return { unit: score.unit, value: -score.value, chance: CERTAIN - score.chance };
}

/** @param {Worth} score */
export function scoreText({ unit, value, chance }) {
  const size = Math.abs(value);
  if (unit === 'mate') return `${chance < CERTAIN / 2 ? '−' : '+'}#${size}`;
  return `${value < 0 ? '−' : '+'}${(size / 100).toFixed(2)}`;
}
