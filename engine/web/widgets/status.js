// The card that says how things stand, and the banner that ends a game.

import { byId } from '../dom.js';
import { COLOR_NAMES } from '../position.js';

/**
 * @import { Ending, View } from '../engine/referee.js'
 * @import { Color } from '../position.js'
 */

/** @type {Record<string, string>} */
const DRAWS = {
  repetition: 'The same position for the third time',
  fifty: 'Fifty turns without a ball moving',
  noturn: 'No legal turn is left',
};

/**
 * @param {string} title
 * @param {Color} [color] The side that it is about.
 */
export function showStatus(title, color) {
  byId('status-title', HTMLElement).textContent = title;
  byId('status', HTMLElement).dataset.color = color ?? '';
}

/**
 * Says whose turn it is, or how the game ended.
 * @param {View} view
 */
export function showStanding({ ending, position: { side } }) {
  if (!ending) showStatus(`${COLOR_NAMES[side]} to play`, side);
  else showStatus(endingWords(ending).join(' '), ending.winner);
}

/**
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
export function showAdvice(text, buttons) {
  byId('status-advice', HTMLElement).textContent = text;
  byId('status-buttons', HTMLElement).replaceChildren(...buttons);
}

/**
 * A headline, and the words to go under it.
 * @param {Ending} ending
 * @returns {[string, string]}
 */
export function endingWords({ winner, reason }) {
  return winner ? ['Goal!', `${COLOR_NAMES[winner]} wins`] : ['Draw.', DRAWS[reason]];
}

/**
 * Lays a banner over the pitch, until the signal ends the activity that raised it.
 * @param {[string, string]} words
 * @param {HTMLElement} next A button for what to do now.
 * @param {AbortSignal} signal
 */
export function showBanner([headline, detail], next, signal) {
  const banner = byId('banner', HTMLElement);
  byId('banner-headline', HTMLElement).textContent = headline;
  byId('banner-detail', HTMLElement).textContent = detail;
  byId('banner-next', HTMLElement).replaceChildren(next);
  banner.hidden = false;
  signal.addEventListener('abort', () => (banner.hidden = true));
}
