// Changes to a position that is being set up. None is refused here: the library judges the result.

import { CIRCLES } from '../board/places.js';

/** @import { Color, Facing, Setup, Spot } from '../engine/types.js' */

/** @typedef {{side: Color, goalie: boolean}} Kind */

/** @type {Record<Color, Facing[]>} The facings that clicks go through, from towards the far goal. */
const FACINGS = { white: ['s', 'w', 'n', 'e'], black: ['n', 'e', 's', 'w'] };

/**
 * Puts a piece on a spot, or takes it off if it is there.
 * @param {Setup} setup
 * @param {Spot} spot
 * @param {Kind} kind
 */
export function withPiece(setup, spot, { side, goalie }) {
  const isKind = (/** @type {Kind} */ piece) => piece.side === side && piece.goalie === goalie;
  if (isCircle(spot) && !(goalie && spot === CIRCLES[side])) return setup;
  const wasThere = setup.pieces.some((piece) => piece.square === spot && isKind(piece));
  const others = setup.pieces.filter(
    (piece) => piece.square !== spot && !(goalie && isKind(piece)),
  );
  return tidied({
    ...setup,
    pieces: wasThere ? others : [...others, { square: spot, side, goalie }],
  });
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
  if (!ball) return tidied({ ...setup, balls: [...others, { square: spot, facing: null }] });
  const facings = FACINGS[at(setup.pieces, spot)?.side ?? 'white'];
  const facing = ball.facing && facings[facings.indexOf(ball.facing) + 1];
  return tidied({ ...setup, balls: facing ? [...others, { square: spot, facing }] : others });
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
  /** @type {<T extends {square: Spot}>(things: T[]) => T[]} */
  const carried = (things) => {
    const thing = at(things, from);
    return thing ? [...without(without(things, from), to), { ...thing, square: to }] : things;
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
 * A stored draft in today's form. In those of 0.2.0 a square is a `spot`, and a side a `color`.
 * @param {any} draft
 * @returns {Setup}
 */
export function upgraded(draft) {
  const renamed = (/** @type {any} */ { spot, color, ...rest }) => ({
    square: spot,
    side: color,
    ...rest,
  });
  return { ...draft, pieces: draft.pieces.map(renamed), balls: draft.balls.map(renamed) };
}

/**
 * Draws a missing goalie in its circle, and gives facings to carriers alone.
 * @param {Setup} setup
 * @returns {Setup}
 */
function tidied({ side, pieces, balls }) {
  const atHome = /** @type {[Color, Spot][]} */ (Object.entries(CIRCLES))
    .filter(([color]) => !pieces.some((piece) => piece.goalie && piece.side === color))
    .map(([color, square]) => ({ square, side: color, goalie: true }));
  const faced = balls.map(({ square, facing }) => {
    const carrier = at(pieces, square);
    return { square, facing: carrier ? (facing ?? FACINGS[carrier.side][0]) : null };
  });
  return { side, pieces: [...pieces, ...atHome], balls: faced };
}

/** @param {Spot} spot */
function isCircle(spot) {
  return Object.values(CIRCLES).includes(spot);
}

/** @type {<T extends {square: Spot}>(things: T[], spot: Spot) => T | undefined} */
const at = (things, spot) => things.find((thing) => thing.square === spot);

/** @type {<T extends {square: Spot}>(things: T[], spot: Spot) => T[]} */
const without = (things, spot) => things.filter((thing) => thing.square !== spot);
