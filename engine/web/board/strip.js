// The strip of turns under the pitch, between the buttons and keys that step through them.

import { button, html, iconButton, repeatable } from '../dom.js';

/**
 * @typedef {object} Stop A turn to go to.
 * @property {string} text
 * @property {() => void} go
 * @property {boolean} [isCurrent]
 * @property {boolean} [isRival] Whether it could be played in place of the turn before it.
 * @property {string} [tone]
 *
 * @typedef {'first' | 'previous' | 'next' | 'last' | 'above' | 'below'} Stride
 * @typedef {{stops: Stop[], strides: Partial<Record<Stride, () => void>>}} Walk
 */

/** A strip has no use for more turns than this on either side of the one on show. */
export const REACH = 30;

/** @type {['first' | 'previous' | 'next' | 'last', string][]} */
const BUTTONS = [
  ['first', 'To the start'],
  ['previous', 'Previous turn'],
  ['next', 'Next turn'],
  ['last', 'To the end'],
];

export class Strip {
  /** @type {Walk['strides']} */
  #strides = {};
  #stops = html('div', { class: 'stops' });
  #buttons = BUTTONS.map(([stride, label]) =>
    repeatable(iconButton(stride, label, this.#taking(stride))),
  );
  element = html(
    'div',
    { class: 'strip', hidden: '' },
    ...this.#buttons.slice(0, 2),
    this.#stops,
    ...this.#buttons.slice(2),
  );
  keys = {
    Home: this.#taking('first'),
    ArrowLeft: this.#taking('previous'),
    ArrowRight: this.#taking('next'),
    End: this.#taking('last'),
    ArrowUp: this.#taking('above'),
    ArrowDown: this.#taking('below'),
  };

  constructor() {
    new ResizeObserver(() => this.#centre()).observe(this.#stops);
  }

  /** @param {Walk} walk */
  show({ stops, strides }) {
    this.#strides = strides;
    this.element.hidden = false;
    for (const [index, [stride]] of BUTTONS.entries()) {
      this.#buttons[index].ariaDisabled = String(!strides[stride]);
    }
    this.#stops.replaceChildren(...stops.map(stopButton));
    this.#centre();
  }

  #centre() {
    const row = this.#stops;
    const current = row.querySelector('[aria-current]');
    const middle = current instanceof HTMLElement && current.offsetLeft + current.offsetWidth / 2;
    row.scrollLeft = middle ? middle - row.clientWidth / 2 : 0;
  }

  /** @param {Stride} stride */
  #taking(stride) {
    return () => this.#strides[stride]?.();
  }
}

/** @param {Stop} stop */
function stopButton({ text, go, isCurrent, isRival, tone = 'plain' }) {
  const element = button({ class: `stop mark-${tone}` }, go, isRival ? `(${text})` : text);
  element.ariaCurrent = isCurrent ? 'step' : null;
  return element;
}
