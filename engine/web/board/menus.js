// The small menus that open on the pitch: for a facing, and for dribble or kick.

import { svg } from '../dom.js';
import { CELL, HEIGHT, translation, WIDTH } from './geometry.js';
import { FACING_NAMES } from './places.js';

/**
 * @import { Facing, Spot } from '../engine/types.js'
 * @import { Geometry, Point } from './geometry.js'
 */

/** @typedef {{at: Spot, facings: Facing[], manners: string[]}} Menu */

const COMPASS_REACH = 96;
const COMPASS_KEY_RADIUS = 52;
/** From the middle of a key, in its facing. */
const CHEVRON_REACH = 26;
const LETTER_REACH = -12;
const KEY = { width: 240, height: 110, gap: 8, corner: 24 };
/** How far a menu may hang over the edge of the pitch. */
const OVERHANG = 14;

/**
 * The keys of a menu. Each has the name of its choice in `data-choice`.
 * @param {Menu} menu
 * @param {Geometry} geometry
 */
export function menuKeys({ at, facings, manners }, geometry) {
  const centre = geometry.centre(at);
  return [
    ...facings.map((facing) => facingKey(facing, centre, geometry)),
    ...manners.toSorted().map((manner, index) => mannerKey(manner, index, centre)),
  ];
}

/**
 * @param {Facing} facing
 * @param {Geometry} geometry
 */
export function chevron(facing, geometry) {
  return svg('use', { href: '#chevron', transform: `rotate(${geometry.bearing(facing)})` });
}

/**
 * @param {Facing} facing
 * @param {Point} centre
 * @param {Geometry} geometry
 */
function facingKey(facing, centre, geometry) {
  const size = COMPASS_REACH + COMPASS_KEY_RADIUS;
  const point = geometry.ahead(inSight(centre, size, size), facing, COMPASS_REACH);
  const origin = { x: 0, y: 0 };
  const shapes = [
    svg('circle', { r: COMPASS_KEY_RADIUS }),
    svg(
      'g',
      { transform: translation(geometry.ahead(origin, facing, CHEVRON_REACH)) },
      chevron(facing, geometry),
    ),
    svg('text', geometry.ahead(origin, facing, LETTER_REACH), facing.toUpperCase()),
  ];
  return key(facing, `Face ${FACING_NAMES[facing]}`, point, shapes);
}

/**
 * @param {string} manner
 * @param {number} index
 * @param {Point} centre
 */
function mannerKey(manner, index, centre) {
  const { width, height, gap, corner } = KEY;
  const beside = { x: centre.x, y: centre.y + (centre.y < CELL ? height : -height) };
  const { x, y } = inSight(beside, width + gap, height / 2);
  const label = manner === 'kick' ? 'Kick' : 'Dribble';
  return key(manner, label, { x: x + (index - 0.5) * (width + gap), y }, [
    svg('rect', { x: -width / 2, y: -height / 2, width, height, rx: corner }),
    svg('text', {}, label),
  ]);
}

/**
 * @param {string} choice
 * @param {string} label
 * @param {Point} point
 * @param {SVGElement[]} shapes
 */
function key(choice, label, point, shapes) {
  const attributes = { class: 'key', role: 'button', tabindex: 0, transform: translation(point) };
  return svg('g', { ...attributes, 'data-choice': choice, 'aria-label': label }, ...shapes);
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
