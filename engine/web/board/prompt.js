// The card beside the pitch that says how things stand, and what can be done next.

import { html } from '../dom.js';
import { sentence } from '../notice.js';

/**
 * @typedef {object} Remarks
 * @property {string} [detail]
 * @property {'good' | 'bad' | 'white' | 'black'} [tone]
 * @property {HTMLElement[]} [buttons]
 * @property {string} [refusal] Why the pitch takes no turn, for whoever tries to enter one.
 */

export class Prompt {
  #headline = html('h2', {}, 'Loading…');
  #detail = html('p', { class: 'detail' });
  #advice = html('p', { class: 'advice' });
  #offers = html('div', { class: 'offers row' });
  #choices = html('div', { class: 'choices row' });
  element = html(
    'section',
    { id: 'status', class: 'card', 'aria-label': 'Status' },
    html(
      'div',
      { class: 'words', 'aria-live': 'polite' },
      this.#headline,
      this.#detail,
      this.#advice,
    ),
    this.#choices,
    this.#offers,
  );

  get hasDetail() {
    return this.#detail.textContent !== '';
  }

  /**
   * The view's words.
   * @param {string} headline
   * @param {Remarks} remarks
   */
  say(headline, { detail = '', tone, buttons = [] }) {
    setText(this.#headline, headline);
    setText(this.#detail, detail);
    this.element.dataset.tone = tone ?? '';
    this.#offers.replaceChildren(...buttons);
  }

  /**
   * The words about the turn being entered.
   * @param {string} text
   * @param {{isRefusal?: boolean, buttons?: HTMLElement[]}} [more]
   */
  advise(text, { isRefusal = false, buttons } = {}) {
    setText(this.#advice, text && sentence(text));
    this.#advice.classList.toggle('refusal', isRefusal);
    if (buttons) this.#choices.replaceChildren(...buttons);
  }
}

/**
 * A screen reader would repeat words that are set again.
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
