// Turns, spots and endings in a player's words.

import { CIRCLES, COLOR_NAMES, COLORS, FACING_NAMES, opponent } from './places.js';

/**
 * @import { Ball, Color, Piece, Spot, Step, Turn } from '../engine/types.js'
 * @import { Geometry } from './geometry.js'
 */

/** @typedef {{result: string, reason?: string}} Outcome As the tags of a game have it. */

/** By quarter turns from straight up. */
const DIRECTIONS = ['up', 'right', 'down', 'left'];

export const WINS = { white: '1-0', black: '0-1' };
const DRAW = '1/2-1/2';

/** @type {Map<string | undefined, (loser: string) => string>} */
const REASONS = new Map([
  ['repetition', () => 'The same position stood for the third time.'],
  ['fifty', () => 'Fifty turns went by without a ball moving.'],
  ['noturn', () => 'No legal turn is left.'],
  ['maxplies', () => 'The game reached its limit of turns.'],
  ['adjudication', () => 'The result was called on the engines’ scores.'],
  ['resignation', (/** @type {string} */ loser) => `${loser} resigned.`],
  ['time', (loser) => `${loser} ran out of time.`],
  ['illegal', (loser) => `${loser} tried an illegal turn.`],
  ['crash', (loser) => `${loser}’s engine failed.`],
]);

/**
 * @param {Turn} turn
 * @param {Geometry} geometry
 */
export function turnWords({ steps }, geometry) {
  const words = (/** @type {Step} */ step) => {
    if (!step.facing) return stepWords(step);
    const direction = DIRECTIONS[geometry.bearing(step.facing) / 90];
    return `${stepWords(step)} ${FACING_NAMES[step.facing]} (${direction})`;
  };
  return steps.map(words).join(', then ');
}

/**
 * As in `12.` for White's turn, and `12…` for Black's.
 * @param {number} ply White's first turn is 0.
 */
export function moveNumber(ply) {
  return `${Math.floor(ply / 2) + 1}${ply % 2 === 0 ? '.' : '…'}`;
}

/**
 * The words of a step, up to the name of its facing if it has one.
 * @param {Step} step
 */
function stepWords({ action, from, to, facing }) {
  return {
    move: `${from} moves to ${to}`,
    dribble: `${from} dribbles to ${to} and faces`,
    face: `${from} turns to face`,
    pass: `${from} passes to ${to}${facing ? ', who faces' : ''}`,
    kick: `${from} kicks the ball to ${to}`,
    shot: `${from} shoots into the goal at ${to}`,
    collect: `${from} collects it and faces`,
    tackle: `${from} tackles ${to}`,
    activate: `the goalie comes out to ${to}`,
    return: 'the goalie returns to its circle',
  }[action];
}

/**
 * A spot and what is on it, for those who cannot see it.
 * @param {Spot} spot
 * @param {{pieces: Piece[], balls: Ball[]}} board
 */
export function spotWords(spot, { pieces, balls }) {
  const owner = COLORS.find((color) => CIRCLES[color] === spot);
  const piece = pieces.find((each) => each.square === spot);
  const ball = balls.find((each) => each.square === spot);
  const words = [owner ? `${COLOR_NAMES[owner]}’s circle` : spot];
  if (piece) words.push(`${COLOR_NAMES[piece.side]} ${piece.goalie ? 'goalie' : 'piece'}`);
  if (ball?.facing) words.push(`with a ball, facing ${FACING_NAMES[ball.facing]}`);
  else if (ball) words.push('loose ball');
  return words.join(', ');
}

/**
 * @param {Outcome} outcome
 * @returns {{headline: string, detail: string, tone?: Color}}
 */
export function outcomeWords({ result, reason }) {
  const winner = COLORS.find((color) => WINS[color] === result);
  const loser = winner ? COLOR_NAMES[opponent(winner)] : 'A player';
  const detail = reason === 'goal' ? '' : (REASONS.get(reason)?.(loser) ?? reason ?? '');
  if (!winner) return { headline: result === DRAW ? 'Draw' : 'Unfinished', detail };
  const headline = `${reason === 'goal' ? 'Goal! ' : ''}${COLOR_NAMES[winner]} wins`;
  return { headline, detail, tone: winner };
}
