// The names of the sides, and of the places on the pitch.

/** @import { Color } from '../engine/types.js' */

export const COLUMNS = [...'abcdefghij'];
export const ROWS = 14;
/** @type {Color[]} */
export const COLORS = ['white', 'black'];
export const CIRCLES = { white: 'Gw', black: 'Gb' };
export const COLOR_NAMES = { white: 'White', black: 'Black' };
export const FACING_NAMES = { n: 'north', s: 'south', e: 'east', w: 'west' };

/**
 * @param {Color} color
 * @returns {Color}
 */
export function opponent(color) {
  return color === 'white' ? 'black' : 'white';
}
