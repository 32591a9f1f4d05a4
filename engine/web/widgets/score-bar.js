// The bar beside the pitch that shows who stands better.

import { byId } from '../dom.js';
import { scoreText, whiteShare } from '../score.js';

/**
 * @import { Ending } from '../engine/referee.js'
 * @import { Score } from '../score.js'
 */

/**
 * @param {number} share
 * @param {string} text
 */
function fill(share, text) {
  const bar = byId('score-bar', HTMLElement);
  bar.style.setProperty('--white-share', String(share));
  bar.setAttribute('aria-valuenow', share.toFixed(2));
  bar.title = text;
}

/** @param {Score | undefined} score From White's side. */
export function showScore(score) {
  if (score) fill(whiteShare(score), scoreText(score));
  else fill(0.5, 'No score');
}

/** @param {Ending} ending */
export function showFinalScore({ winner }) {
  fill(winner ? Number(winner === 'white') : 0.5, 'The game is over');
}
