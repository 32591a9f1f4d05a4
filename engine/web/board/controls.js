// The layer of the pitch that takes clicks and keys: every spot, and the keys of a menu.
// The squares are one stop for the Tab key, and the arrow keys move among them.

import { svg } from '../dom.js';
import { CELL, CIRCLE_RADIUS, Geometry, SQUARES, translation } from './geometry.js';
import { menuKeys } from './menus.js';
import { CIRCLES } from './places.js';
import { spotWords } from './words.js';

/**
 * @import { Spot } from '../engine/types.js'
 * @import { Picture, Pitch } from './pitch.js'
 */

const ARROW_KEYS = new Map([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);
const FIRST_CURSOR = 'e7';

export class Controls {
  #spots = new Map([...SQUARES, ...Object.values(CIRCLES)].map((spot) => [spot, control(spot)]));
  #menu = svg('g');
  #menuShown = '';
  #geometry = new Geometry('white');
  #cursor = FIRST_CURSOR;
  #listener;
  element = svg('g', {}, ...this.#spots.values(), this.#menu);

  /** @param {Pick<Pitch, 'onSpot' | 'onChoice'>} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#moveCursor(FIRST_CURSOR);
    this.element.addEventListener('click', (event) => this.#press(event));
    this.element.addEventListener('keydown', (event) => this.#type(event));
    this.element.addEventListener('mousedown', (event) => {
      // A click leaves the arrow keys to the view, which steps through the game with them.
      event.preventDefault();
      /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    });
  }

  /**
   * @param {Picture} picture
   * @param {Geometry} geometry
   */
  show({ board, lit, focus, menu }, geometry) {
    this.#geometry = geometry;
    for (const [spot, element] of this.#spots) {
      const meanings = [...(lit?.get(spot) ?? [])];
      const classes = ['spot', ...meanings.map((meaning) => `for-${meaning}`)];
      if (meanings.length > 0) classes.push('lit');
      const hasBall = board.balls.some((ball) => ball.square === spot && !ball.facing);
      if (meanings.length > 0 && hasBall) classes.push('onto-ball');
      if (spot === focus) classes.push('focus');
      const uses = meanings.map((meaning) =>
        meaning === 'piece' ? 'can play' : `${meaning} here`,
      );
      element.setAttribute('class', classes.join(' '));
      element.setAttribute('transform', translation(geometry.centre(spot)));
      element.setAttribute('aria-label', [spotWords(spot, board), ...uses].join(', '));
      element.setAttribute('aria-pressed', String(spot === focus));
    }
    this.#showMenu(menu);
  }

  /** Puts the keyboard on the square where it last was. */
  focus() {
    this.#spots.get(this.#cursor)?.focus({ preventScroll: true });
  }

  /** @param {Picture['menu']} menu */
  #showMenu(menu) {
    const wanted = JSON.stringify([menu, this.#geometry.nearSide]);
    if (wanted === this.#menuShown) return;
    this.#menuShown = wanted;
    const hadFocus = this.element.contains(document.activeElement);
    const keys = menu ? menuKeys(menu, this.#geometry) : [];
    this.#menu.replaceChildren(...keys);
    if (hadFocus && keys.length > 0) keys[0].focus({ preventScroll: true });
    else if (hadFocus) this.focus();
  }

  /** @param {UIEvent} event */
  #press({ target, detail }) {
    const { spot, choice } = dataOf(target);
    if (spot) this.#listener.onSpot(spot, detail > 1);
    // A menu may open under the pointer, between the two halves of a double click.
    else if (choice && detail < 2) this.#listener.onChoice(choice);
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const step = ARROW_KEYS.get(event.key);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Enter' || event.key === ' ') {
      this.#press(event);
    } else if (step && this.#menu.contains(document.activeElement)) {
      const key = /** @type {SVGElement} */ (event.target);
      /** @type {SVGElement} */ (key.nextSibling ?? this.#menu.firstChild).focus();
    } else if (step) {
      this.#moveCursor(this.#geometry.beside(this.#cursor, step));
      this.focus();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {Spot} square */
  #moveCursor(square) {
    this.#spots.get(this.#cursor)?.setAttribute('tabindex', '-1');
    this.#cursor = square;
    this.#spots.get(square)?.setAttribute('tabindex', '0');
  }
}

/**
 * The spot or the choice that an element of the layer stands for.
 * @param {EventTarget | null} target
 * @returns {{spot?: Spot, choice?: string}}
 */
export function dataOf(target) {
  const owner = target instanceof Element && target.closest('[data-spot], [data-choice]');
  return owner instanceof SVGElement ? owner.dataset : {};
}

/** @param {Spot} spot */
function control(spot) {
  const isSquare = SQUARES.includes(spot);
  const area = isSquare
    ? svg('rect', { class: 'area', x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL })
    : svg('circle', { class: 'area', r: CIRCLE_RADIUS });
  const attributes = { class: 'spot', role: 'button', tabindex: isSquare ? -1 : 0 };
  const names = { 'data-spot': spot, 'aria-label': spot };
  return svg('g', { ...attributes, ...names }, area, svg('circle', { class: 'light' }));
}
