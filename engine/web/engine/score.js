// Scores, as the page shows them: always from White's side.

/** @import { Color, Evaluation } from './types.js' */

/** Chances are per mille. */
export const CERTAIN = 1000;

/**
 * @param {Evaluation} score From the side of `mover`, as the engine and archives give it.
 * @param {Color} mover
 * @returns {Evaluation}
 */
export function forWhite(score, mover) {
  if (mover === 'white') return score;
  return { unit: score.unit, value: -score.value, chance: CERTAIN - score.chance };
}

/** @param {Evaluation} score */
export function scoreText({ unit, value, chance }) {
  const size = Math.abs(value);
  if (unit === 'cp') return `${value < 0 ? '−' : '+'}${(size / 100).toFixed(2)}`;
  // Any other unit is a forced goal, which the games that 0.2.0 stored call `mate`.
  return `${chance < CERTAIN / 2 ? '−' : '+'}#${size}`;
}
