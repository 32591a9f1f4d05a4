// The engine as an opponent, and as a giver of hints.

import { pause } from '../activity.js';
import { ask, catalogue, purposeOf } from '../engine/library.js';
import { search } from '../engine/client.js';
import { isElo } from './rating.js';

/**
 * @import { Color, Line } from '../engine/types.js'
 * @import { Terms } from '../game/records.js'
 * @import { Clock } from './clock.js'
 */

/** Full strength thinks this long. The levels below it stop at their own node limits. */
const FULL_STRENGTH_LIMIT = 'movetime 1500';
const LOWER_LEVEL_LIMIT = 'movetime 10000';
const HINT_LIMIT = 'movetime 500';
/** A bot that answered at once would be hard to follow. */
const MIN_TURN_MS = 700;

/**
 * @param {{line: Line, side: Color, terms: Terms, clock?: Clock, onDecided: () => void}} situation
 *   `onDecided` is called when it has its turn, which it may hold back a little.
 * @param {AbortSignal} signal
 */
export async function botTurn({ line, side, terms, clock, onDecided }, signal) {
  const { levels } = await catalogue();
  const level = terms.bots[side] ?? levels.length;
  const isFull = level === levels.length;
  // No seed varies full strength, so the book keeps its games apart.
  /** @type {Record<string, number | boolean>} */
  const strength = isElo(level, levels)
    ? { UCI_LimitStrength: true, UCI_Elo: level }
    : { Level: level };
  const options = { ...strength, Seed: terms.seed, OwnBook: isFull };
  const limit = `${isFull ? FULL_STRENGTH_LIMIT : LOWER_LEVEL_LIMIT} ${clock?.limit ?? ''}`;
  const [turn] = await Promise.all([
    search({ line, limit, options }, signal).finally(onDecided),
    pause(MIN_TURN_MS, signal),
  ]);
  return turn;
}

/**
 * @param {Line} line
 * @param {AbortSignal} signal
 */
export async function hint(line, signal) {
  /** @type {string[]} */
  let best = [];
  const text = await search(
    { line, limit: HINT_LIMIT, onInfo: ({ turns }) => (best = turns) },
    signal,
  );
  return {
    turn: await ask({ ask: 'resolve', line, text }, signal),
    purpose: await purposeOf(line, best[0] === text ? best : [text], signal),
  };
}
