// The pitch: it draws the data that it is given and reports what is pressed. It knows no rules.

import { svg } from '../dom.js';
import { arrows } from './arrows.js';
import { Controls } from './controls.js';
import { allowDragging } from './drag.js';
import { CELL, Geometry, translation } from './geometry.js';
import { offsideFlags, offsideLine, scoredGoal, turf } from './markings.js';
import { Pieces } from './pieces.js';
import { spotWords } from './words.js';

/**
 * @import { Ball, Color, Offside, Piece, Spot } from '../engine/types.js'
 * @import { Trail } from './arrows.js'
 * @import { Menu } from './menus.js'
 */

/**
 * @typedef {object} Picture
 * @property {{pieces: Piece[], balls: Ball[], text?: string, side?: Color}} board
 * @property {Trail[]} [trails] The first is drawn on top.
 * @property {Spot[]} [highlights]
 * @property {Offside[]} [offsides] Those of the side to play.
 * @property {Map<Spot, Set<string>>} [lit] The spots to offer, with what each would mean.
 * @property {Spot} [goal] Where the last turn scored.
 * @property {Spot} [focus]
 * @property {Menu} [menu]
 */

/** The pitch, with a margin for the coordinates. */
const VIEW_BOX = '-46 -16 1062 1462';

export class Pitch {
  /** @type {(spot: Spot, isRepeat: boolean) => void} A repeat ends a double click. */
  onSpot = () => {};
  /** @type {(name: string) => void} A key of the menu was pressed. */
  onChoice = () => {};
  /** @type {(spot: Spot) => boolean} */
  canDrag = () => false;
  /** @type {(spot: Spot) => void} */
  onLift = () => {};
  /** @type {(from: Spot, to: Spot) => void} */
  onDrop = () => {};

  element = svg('svg', { class: 'pitch', viewBox: VIEW_BOX });
  geometry = new Geometry('white');
  #turf = svg('g');
  #underPieces = svg('g');
  #pieces = new Pieces();
  #overPieces = svg('g');
  #controls;
  /** @type {Picture} */
  #picture = { board: { pieces: [], balls: [] } };

  /** @param {{still?: boolean, nearSide?: Color}} [options] A still pitch is only a diagram. */
  constructor({ still = false, nearSide = 'white' } = {}) {
    const layers = [this.#turf, this.#underPieces, this.#pieces.element, this.#overPieces];
    this.element.append(svg('g', { 'aria-hidden': 'true' }, ...layers));
    this.element.setAttribute('role', still ? 'img' : 'group');
    if (!still) {
      this.#controls = new Controls(this);
      this.element.id = 'pitch';
      this.element.setAttribute('aria-label', 'The pitch. Arrow keys move, and Enter chooses.');
      this.element.append(this.#controls.element);
      allowDragging(this.element, this);
    }
    this.viewFrom(nearSide);
  }

  /** @param {Color} nearSide The side whose goal is at the bottom. */
  viewFrom(nearSide) {
    this.geometry = new Geometry(nearSide);
    this.#turf.replaceChildren(...turf(this.geometry));
    this.show(this.#picture);
  }

  /** @param {Picture} picture */
  show(picture) {
    this.#picture = picture;
    const { geometry } = this;
    const { board, trails = [], highlights = [], offsides = [], goal } = picture;
    const drawn = (/** @type {boolean} */ isLast) =>
      trails.filter(({ tone }) => (tone === 'last') === isLast).map((one) => arrows(one, geometry));
    this.element.dataset.position = board.text ?? '';
    this.#pieces.show(board, geometry);
    this.#underPieces.replaceChildren(
      ...(goal ? [scoredGoal(goal, geometry)] : []),
      ...highlights.map((spot) => highlight(spot, geometry)),
      ...offsides.flatMap((offside) => offsideLine(offside, board.side ?? 'white', geometry)),
      ...drawn(true),
    );
    this.#overPieces.replaceChildren(
      ...offsides.flatMap((offside) => offsideFlags(offside, geometry)),
      ...drawn(false).reverse(),
    );
    if (this.#controls) this.#controls.show(picture, geometry);
    else this.element.setAttribute('aria-label', diagramWords(board));
  }

  focus() {
    this.#controls?.focus();
  }
}

/**
 * @param {Spot} spot
 * @param {Geometry} geometry
 */
function highlight(spot, geometry) {
  const square = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL };
  const transform = translation(geometry.centre(spot));
  return svg('rect', { class: 'highlight', ...square, transform });
}

/** @param {Picture['board']} board */
function diagramWords(board) {
  const spots = new Set([...board.pieces, ...board.balls].map(({ square }) => square));
  return ['A diagram', ...[...spots].map((spot) => spotWords(spot, board))].join('. ');
}
