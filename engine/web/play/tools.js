// The buttons that act on a game in play.

import { button, html, icon } from '../dom.js';

export class Tools {
  #takeBack;
  #pause;
  #resign;
  #hint = tool('hint', 'Hint', () => this.#giveHint());
  /** @type {(() => void) | undefined} */
  #onHint;

  /** @param {Record<'takeBack' | 'pause' | 'resign', () => void>} actions */
  constructor({ takeBack, pause, resign }) {
    this.#takeBack = tool('takeBack', 'Take back', takeBack);
    this.#pause = tool('pause', 'Pause', pause);
    this.#resign = tool('flag', 'Resign', resign);
    this.#setHint(undefined);
  }

  /**
   * @param {boolean} hasPerson
   * @param {boolean} hasClock
   */
  buttonsFor(hasPerson, hasClock) {
    if (!hasPerson) return [this.#takeBack, this.#pause];
    return [this.#takeBack, this.#hint, ...(hasClock ? [this.#pause] : []), this.#resign];
  }

  /** @param {{isOver: boolean, isPaused: boolean, canTakeBack: boolean}} state */
  show({ isOver, isPaused, canTakeBack }) {
    this.#takeBack.disabled = !canTakeBack;
    this.#resign.disabled = this.#pause.disabled = isOver;
    if (isPaused) label(this.#pause, 'resume', 'Resume');
    else label(this.#pause, 'pause', 'Pause');
  }

  /**
   * Offers one hint, until the signal.
   * @param {() => void} give
   * @param {AbortSignal} signal
   */
  offerHint(give, signal) {
    this.#setHint(give);
    signal.addEventListener('abort', () => this.#setHint(undefined));
  }

  #giveHint() {
    this.#onHint?.();
    this.#setHint(undefined);
  }

  /** @param {(() => void) | undefined} give */
  #setHint(give) {
    this.#onHint = give;
    this.#hint.ariaDisabled = String(!give);
  }
}

/**
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} words
 * @param {() => void} onClick
 */
function tool(picture, words, onClick) {
  return label(button({ class: 'pictured' }, onClick), picture, words);
}

/**
 * A small screen shows the picture alone.
 * @param {HTMLButtonElement} element
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} words
 */
function label(element, picture, words) {
  if (element.title !== words) element.replaceChildren(icon(picture), html('span', {}, words));
  element.ariaLabel = element.title = words;
  return element;
}
