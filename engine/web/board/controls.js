// What can be clicked on the pitch: the spots, lit where they continue a turn, and the small
// menus for a facing and for dribble or kick.

import { svg } from '../dom.js';
import { CIRCLES, COLOR_NAMES, COLORS } from '../position.js';
import { CELL, CIRCLE_RADIUS, HEIGHT, SQUARES, translation, WIDTH } from './geometry.js';
import { FACING_NAMES, MANNER_NAMES } from './prompt.js';

/**
 * @import { Attributes } from '../dom.js'
 * @import { Facing, Spot } from '../position.js'
 * @import { Entry } from './entry.js'
 * @import { Geometry, Point } from './geometry.js'
 */

const COMPASS_REACH = 88;
const COMPASS_KEY_RADIUS = 44;
const MENU = { keyWidth: 230, keyHeight: 96, gap: 8 };
/** How far a menu may hang over the edge of the pitch. */
const OVERHANG = 14;

/**
 * @param {Attributes} attributes
 * @param {() => void} onPress
 * @param {SVGElement[]} shapes
 */
function pressable(attributes, onPress, ...shapes) {
  const element = svg('g', { role: 'button', tabindex: 0, ...attributes }, ...shapes);
  element.addEventListener('click', onPress);
  element.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onPress();
  });
  return element;
}

/**
 * The nearest point to `centre` at which a menu of this size is wholly in sight.
 * @param {Point} centre
 * @param {number} halfWidth
 * @param {number} halfHeight
 */
function inSight({ x, y }, halfWidth, halfHeight) {
  /** @type {(value: number, half: number, size: number) => number} */
  const clamp = (value, half, size) =>
    Math.min(Math.max(value, half - OVERHANG), size - half + OVERHANG);
  return { x: clamp(x, halfWidth, WIDTH), y: clamp(y, halfHeight, HEIGHT) };
}

export class Controls {
  /** @type {Map<Spot, SVGElement>} */
  #spots = new Map();
  #menu = svg('g');
  #onChoice;

  /**
   * @param {(spot: Spot) => void} onSpot
   * @param {(name: string) => void} onChoice
   */
  constructor(onSpot, onChoice) {
    this.#onChoice = onChoice;
    /** @type {(spot: Spot, label: string, area: SVGElement) => void} */
    const add = (spot, label, area) => {
      const attributes = { 'data-spot': spot, 'aria-label': label };
      this.#spots.set(
        spot,
        pressable(attributes, () => onSpot(spot), area, svg('circle', { class: 'light' })),
      );
    };
    for (const square of SQUARES) {
      add(
        square,
        square,
        svg('rect', { class: 'area', x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL }),
      );
    }
    for (const color of COLORS) {
      add(
        CIRCLES[color],
        `${COLOR_NAMES[color]}'s circle`,
        svg('circle', { class: 'area', r: CIRCLE_RADIUS }),
      );
    }
    this.element = svg('g', {}, ...this.#spots.values(), this.#menu);
  }

  /**
   * @param {Entry | undefined} entry
   * @param {Geometry} geometry
   */
  show(entry, geometry) {
    const { lit, focus } = entry ?? {};
    for (const [spot, element] of this.#spots) {
      const meanings = lit?.get(spot);
      const state = meanings ? ['lit', ...[...meanings].map((meaning) => `for-${meaning}`)] : [];
      element.setAttribute('class', ['spot', ...state, spot === focus ? 'focus' : ''].join(' '));
      element.setAttribute('transform', translation(geometry.centre(spot)));
      element.setAttribute('tabindex', meanings ? '0' : '-1');
    }
    this.#menu.replaceChildren();
    if (!entry || !focus) return;
    const centre = geometry.centre(focus);
    if (entry.offered('facing').length > 0) this.#showCompass(entry.facings, centre, geometry);
    if (entry.offered('manner').length > 0) this.#showManners(centre);
  }

  /**
   * @param {Facing[]} facings
   * @param {Point} centre
   * @param {Geometry} geometry
   */
  #showCompass(facings, centre, geometry) {
    const size = COMPASS_REACH + COMPASS_KEY_RADIUS;
    for (const facing of facings) {
      const point = geometry.ahead(inSight(centre, size, size), facing, COMPASS_REACH);
      this.#addKey(
        facing,
        FACING_NAMES[facing],
        point,
        svg('circle', { r: COMPASS_KEY_RADIUS }),
        svg('use', { href: '#chevron', transform: `rotate(${geometry.bearing(facing)})` }),
      );
    }
  }

  /** @param {Point} centre */
  #showManners(centre) {
    const { keyWidth, keyHeight, gap } = MENU;
    const beside = { x: centre.x, y: centre.y + (centre.y < CELL ? CELL : -CELL) };
    const { x, y } = inSight(beside, keyWidth + gap, keyHeight / 2);
    Object.entries(MANNER_NAMES).forEach(([manner, label], index) => {
      this.#addKey(
        manner,
        label,
        { x: x + (index - 0.5) * (keyWidth + gap), y },
        svg('rect', {
          x: -keyWidth / 2,
          y: -keyHeight / 2,
          width: keyWidth,
          height: keyHeight,
          rx: 22,
        }),
        svg('text', {}, label),
      );
    });
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {Point} point
   * @param {SVGElement[]} shapes
   */
  #addKey(name, label, point, ...shapes) {
    const attributes = { class: 'key', 'aria-label': label, transform: translation(point) };
    this.#menu.append(pressable(attributes, () => this.#onChoice(name), ...shapes));
  }
}
