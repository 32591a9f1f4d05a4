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

/**
 * A turn's score as the engine would give it once the turn is played: a goal is a turn nearer.
 * @param {Evaluation} score From the side of `mover`, as archives give it.
 * @param {Color} mover
 * @returns {Evaluation} From White's side.
 */
export function afterTurn(score, mover) {
  const isScoring = score.unit !== 'cp' && score.value > 0;
  return forWhite(isScoring ? { ...score, value: score.value - 1 } : score, mover);
}

/** @param {Evaluation} score */
export function scoreText({ unit, value, chance }) {
  const size = Math.abs(value);
  if (unit === 'cp') return `${value < 0 ? '−' : '+'}${(size / 100).toFixed(2)}`;
  if (size === 0) return 'Goal';
  // Any other unit is a forced goal, which the games that 0.2.0 stored call `mate`.
  return `${chance < CERTAIN / 2 ? '−' : '+'}#${size}`;
}
