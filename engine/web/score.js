// Scores, as the page shows them: always from White's side.

/** @import { Color } from './position.js' */

/** @typedef {{unit: 'cp' | 'mate', value: number}} Score */

/** The lead, in hundredths, that fills about three quarters of the bar. */
const CLEAR_LEAD = 300;

/**
 * @param {Score} score From the side of `mover`, as the engine and archives give it.
 * @param {Color} mover
 * @returns {Score}
 */
export function forWhite(score, mover) {
  return mover === 'white' ? score : { ...score, value: -score.value };
}

/**
 * White's part of a bar or a graph, from 0 to 1.
 * @param {Score} score
 */
export function whiteShare({ unit, value }) {
  return unit === 'mate' ? Number(value > 0) : 1 / (1 + Math.exp(-value / CLEAR_LEAD));
}

/** @param {Score} score */
export function scoreText({ unit, value }) {
  const sign = value < 0 ? '−' : '+';
  const size = Math.abs(value);
  return unit === 'mate' ? `${sign}#${size}` : `${sign}${(size / 100).toFixed(2)}`;
}
