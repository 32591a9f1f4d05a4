// How games lie in the store. Each has a record for its turns, and a small one for the user's place.

import { COLORS } from '../board/places.js';
import { store } from '../store/store.js';

/** @import { Color, Tree } from '../engine/types.js' */

/**
 * @typedef {object} Terms What was agreed for a game that is played here.
 * @property {Record<Color, number | null>} bots Each side's level or Elo, or null for a person.
 * @property {number} seed
 * @property {{initial: number, increment: number}} [clock] In milliseconds.
 * @property {Spell[]} [earlier] The levels that played before the present ones, in order.
 *
 * @typedef {{side: Color, level: number, until: number}} Spell It ended after `until` turns.
 *
 * @typedef {object} Source Where a game comes from: an archive, or the game that it is a copy of.
 * @property {string} label
 * @property {string} [href]
 * @property {string} [previous] The archive's games on either side of it.
 * @property {string} [next]
 *
 * @typedef {object} GameRecord
 * @property {Tree} tree
 * @property {string} [revision] Changes with every save.
 * @property {number} [changed] When it was last saved.
 * @property {boolean} [isListed] Whether it holds work of the user's, and so is kept for good.
 * @property {string} [name]
 * @property {Terms} [terms]
 * @property {Source} [source] A listed game is a copy of it, and any other is the original.
 *
 * @typedef {object} Place
 * @property {string} [at] As `GameTree.placeOf` gives it.
 * @property {Color} [nearSide]
 * @property {boolean} [isPaused]
 * @property {{depth: number, time: number}} [spent] On the turn in hand, after `depth` turns.
 * @property {Record<Color, number>} [timeLeft] The clocks, in a game that 0.2.0 stored.
 */

export const GAME = 'game:';
export const PLACE = 'place:';
/** The keys of the ids of the games that Play and Analyse go on with. */
export const LATEST = { play: 'latest-play', analysis: 'latest-analysis' };
/** How many games to keep of those that were started, and never had a turn. */
const MAX_UNPLAYED = 20;

/** @param {string | undefined} id */
export function recordOf(id) {
  const record = store.read(GAME + id);
  return isRecord(record) ? record : undefined;
}

/** @returns {[id: string, GameRecord][]} The user's games, the latest first. */
export function listedRecords() {
  return allRecords().filter(([, { isListed }]) => isListed);
}

/**
 * A record as it is to be saved now.
 * @param {GameRecord} record
 * @returns {GameRecord}
 */
export function stamped(record) {
  return { ...record, revision: randomId(), changed: Date.now() };
}

/** Drops what holds no work: old games without a turn, and the places in games that are gone. */
export function sweep() {
  const unplayed = allRecords().filter(([, { isListed, terms }]) => terms && !isListed);
  for (const [id] of unplayed.slice(MAX_UNPLAYED)) store.remove(GAME + id);
  for (const key of store.keys(PLACE)) {
    if (!store.text(GAME + key.slice(PLACE.length))) store.remove(key);
  }
}

export function randomId() {
  const [number] = crypto.getRandomValues(new BigUint64Array(1));
  return number.toString(36);
}

/**
 * @param {any} value
 * @returns {value is GameRecord}
 */
export function isRecord(value) {
  const { tags, start, comments, nodes } = value?.tree ?? {};
  /** @type {(node: any, index: number) => boolean} */
  const isAttached = (node, index) => node?.parent >= 0 && node.parent <= index;
  const isWhole = typeof start === 'string' && [tags, comments, nodes].every(Array.isArray);
  const isSeated = !value?.terms || COLORS.every((side) => value.terms.bots?.[side] !== undefined);
  return isWhole && isSeated && tags.every(Array.isArray) && nodes.every(isAttached);
}

function allRecords() {
  const ids = store.keys(GAME).map((key) => key.slice(GAME.length));
  return ids
    .flatMap((id) => {
      const record = recordOf(id);
      return record ? [/** @type {[string, GameRecord]} */ ([id, record])] : [];
    })
    .sort(([, one], [, other]) => (other.changed ?? 0) - (one.changed ?? 0));
}
