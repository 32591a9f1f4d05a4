// Changes to a position that is being set up. None is refused here: the library judges the result.

import { CIRCLES } from '../board/places.js';

/** @import { Color, Facing, Setup, Spot } from '../engine/types.js' */

/** @typedef {{color: Color, goalie: boolean}} Kind */

/** @type {Record<Color, Facing[]>} The facings that clicks go through, from towards the far goal. */
const FACINGS = { white: ['s', 'w', 'n', 'e'], black: ['n', 'e', 's', 'w'] };

/**
 * Puts a piece on a spot, or takes it off if it is there.
 * @param {Setup} setup
 * @param {Spot} spot
 * @param {Kind} kind
 */
export function withPiece(setup, spot, { color, goalie }) {
  const isKind = (/** @type {Kind} */ piece) => piece.color === color && piece.goalie === goalie;
  if (isCircle(spot) && !(goalie && spot === CIRCLES[color])) return setup;
  const wasThere = setup.pieces.some((piece) => piece.spot === spot && isKind(piece));
  const others = setup.pieces.filter((piece) => piece.spot !== spot && !(goalie && isKind(piece)));
  return tidied({ ...setup, pieces: wasThere ? others : [...others, { spot, color, goalie }] });
}

/**
 * Puts a ball on a square, turns its carrier, or after the last facing takes the ball off.
 * @param {Setup} setup
 * @param {Spot} spot
 */
export function withBall(setup, spot) {
  if (isCircle(spot)) return setup;
  const ball = at(setup.balls, spot);
  const others = without(setup.balls, spot);
  if (!ball) return tidied({ ...setup, balls: [...others, { spot, facing: null }] });
  const facings = FACINGS[at(setup.pieces, spot)?.color ?? 'white'];
  const facing = ball.facing && facings[facings.indexOf(ball.facing) + 1];
  return tidied({ ...setup, balls: facing ? [...others, { spot, facing }] : others });
}

/**
 * @param {Setup} setup
 * @param {Spot} spot
 */
export function erased(setup, spot) {
  return tidied({
    ...setup,
    pieces: without(setup.pieces, spot),
    balls: without(setup.balls, spot),
  });
}

/**
 * Moves all that is on a spot, in place of any piece or ball like it at the other end.
 * @param {Setup} setup
 * @param {Spot} from
 * @param {Spot} to
 */
export function moved(setup, from, to) {
  const piece = at(setup.pieces, from);
  if (isCircle(to)) return piece ? withPiece(setup, to, piece) : setup;
  /** @type {<T extends {spot: Spot}>(things: T[]) => T[]} */
  const carried = (things) => {
    const thing = at(things, from);
    return thing ? [...without(without(things, from), to), { ...thing, spot: to }] : things;
  };
  return tidied({ ...setup, pieces: carried(setup.pieces), balls: carried(setup.balls) });
}

/**
 * @param {Color} side
 * @returns {Setup}
 */
export function cleared(side) {
  return tidied({ side, pieces: [], balls: [] });
}

/**
 * Draws a missing goalie in its circle, and gives facings to carriers alone.
 * @param {Setup} setup
 * @returns {Setup}
 */
function tidied({ side, pieces, balls }) {
  const atHome = /** @type {[Color, Spot][]} */ (Object.entries(CIRCLES))
    .filter(([color]) => !pieces.some((piece) => piece.goalie && piece.color === color))
    .map(([color, spot]) => ({ spot, color, goalie: true }));
  const faced = balls.map(({ spot, facing }) => {
    const carrier = at(pieces, spot);
    return { spot, facing: carrier ? (facing ?? FACINGS[carrier.color][0]) : null };
  });
  return { side, pieces: [...pieces, ...atHome], balls: faced };
}

/** @param {Spot} spot */
function isCircle(spot) {
  return Object.values(CIRCLES).includes(spot);
}

/** @type {<T extends {spot: Spot}>(things: T[], spot: Spot) => T | undefined} */
const at = (things, spot) => things.find((thing) => thing.spot === spot);

/** @type {<T extends {spot: Spot}>(things: T[], spot: Spot) => T[]} */
const without = (things, spot) => things.filter((thing) => thing.spot !== spot);
