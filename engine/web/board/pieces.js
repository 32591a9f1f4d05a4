// Draws pieces and balls. Each keeps its element from one position to the next, so that the
// style sheet can slide it there.

import { svg } from '../dom.js';
import { CIRCLES } from './places.js';
import { translation } from './geometry.js';

/**
 * @import { Ball, Piece, Spot } from '../engine/types.js'
 * @import { Geometry, Point } from './geometry.js'
 */

/** @typedef {{kind: string, spot: Spot, point: Point, scale: number}} Token */

/** How far in front of its carrier a ball is drawn. */
const AT_FEET = 20;
const CARRIED_SCALE = 0.9;
const HALO_RADIUS = 34;
const IN_CIRCLE_SCALE = 0.74;

/** A layer of tokens that move about. */
class Tokens {
  element = svg('g');
  /** @type {{token: Token, element: SVGElement}[]} */
  #drawn = [];

  /** @param {Token[]} tokens */
  show(tokens) {
    const spare = new Set(this.#drawn);
    /** @param {(drawn: Token) => boolean} fits */
    const take = (fits) => {
      const found = [...spare].find(({ token }) => fits(token));
      if (found) spare.delete(found);
      return found?.element;
    };
    const stayed = tokens.map(({ kind, spot }) =>
      take((old) => old.kind === kind && old.spot === spot),
    );
    this.#drawn = tokens.map((token, index) => {
      const element =
        stayed[index] ?? take((old) => old.kind === token.kind) ?? this.#add(token.kind);
      element.dataset.on = token.spot;
      element.style.transform = `translate(${token.point.x}px, ${token.point.y}px) scale(${token.scale})`;
      return { token, element };
    });
    for (const { element } of spare) element.remove();
  }

  /** @param {string} kind */
  #add(kind) {
    const shape = kind.split(' ')[0];
    return this.element.appendChild(svg('use', { href: `#${shape}`, class: `token ${kind}` }));
  }
}

export class Pieces {
  #halos = svg('g');
  #pieces = new Tokens();
  #balls = new Tokens();
  element = svg('g', {}, this.#halos, this.#pieces.element, this.#balls.element);

  /**
   * @param {{pieces: Piece[], balls: Ball[]}} board
   * @param {Geometry} geometry
   */
  show({ pieces, balls }, geometry) {
    this.#pieces.show(
      pieces.map(({ square: spot, side, goalie }) => ({
        kind: `${goalie ? 'goalie' : 'piece'} ${side}`,
        spot,
        point: geometry.centre(spot),
        scale: spot === CIRCLES[side] ? IN_CIRCLE_SCALE : 1,
      })),
    );
    this.#balls.show(
      balls.map(({ square: spot, facing }) => ({
        kind: 'ball',
        spot,
        point: facing
          ? geometry.ahead(geometry.centre(spot), facing, AT_FEET)
          : geometry.centre(spot),
        scale: facing ? CARRIED_SCALE : 1,
      })),
    );
    this.#halos.replaceChildren(
      ...balls.flatMap(({ square: spot, facing }) => {
        const place = translation(geometry.centre(spot));
        if (!facing) return svg('circle', { class: 'loose', r: HALO_RADIUS, transform: place });
        const transform = `${place} rotate(${geometry.bearing(facing)})`;
        return svg('use', { href: '#facing', class: 'facing', transform });
      }),
    );
  }
}
