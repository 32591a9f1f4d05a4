// Where things lie in the drawing, which way round the pitch is included.

import { CIRCLES, COLUMNS, ROWS } from './places.js';

/** @import { Color, Facing, Spot } from '../engine/types.js' */

/** @typedef {{x: number, y: number}} Point */

export const CELL = 100;
export const WIDTH = COLUMNS.length * CELL;
export const HEIGHT = ROWS * CELL;
export const CIRCLE_RADIUS = 34;
export const SQUARES = Array.from({ length: ROWS }, (_, row) =>
  COLUMNS.map((column) => `${column}${row + 1}`),
).flat();

/** Degrees clockwise from straight up, with north at the top. */
const BEARINGS = { n: 0, e: 90, s: 180, w: 270 };

export class Geometry {
  /** @param {Color} nearSide The side whose goal is at the bottom. */
  constructor(nearSide) {
    this.nearSide = nearSide;
  }

  /**
   * @param {Spot} spot
   * @returns {Point}
   */
  centre(spot) {
    if (spot === CIRCLES.white) return this.#place(WIDTH / 2, CELL);
    if (spot === CIRCLES.black) return this.#place(WIDTH / 2, HEIGHT - CELL);
    const column = COLUMNS.indexOf(spot[0]);
    const row = Number(spot.slice(1)) - 1;
    return this.#place((column + 0.5) * CELL, (row + 0.5) * CELL);
  }

  /**
   * The height of the edge of `row` that lies ahead of `attacker`.
   * @param {number} row
   * @param {Color} attacker
   */
  farEdge(row, attacker) {
    return this.#place(0, (attacker === 'white' ? row : row - 1) * CELL).y;
  }

  /**
   * Degrees clockwise from straight up.
   * @param {Facing} facing
   */
  bearing(facing) {
    return (BEARINGS[facing] + (this.nearSide === 'white' ? 180 : 0)) % 360;
  }

  /**
   * @param {Point} point
   * @param {Facing} facing
   * @param {number} distance
   * @returns {Point}
   */
  ahead({ x, y }, facing, distance) {
    const angle = (this.bearing(facing) * Math.PI) / 180;
    return { x: x + Math.sin(angle) * distance, y: y - Math.cos(angle) * distance };
  }

  /**
   * The square next to `square` as the pitch is drawn, or `square` itself at an edge.
   * @param {Spot} square
   * @param {Point} step In squares.
   */
  beside(square, step) {
    const { x, y } = this.centre(square);
    const isThere = (/** @type {Point} */ other) =>
      other.x === x + step.x * CELL && other.y === y + step.y * CELL;
    return SQUARES.find((other) => isThere(this.centre(other))) ?? square;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #place(x, y) {
    return this.nearSide === 'white' ? { x: WIDTH - x, y: HEIGHT - y } : { x, y };
  }
}

/** @param {Point} point */
export function translation({ x, y }) {
  return `translate(${x} ${y})`;
}
