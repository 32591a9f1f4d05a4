// The user's rating, on the scale of the bots' Elo.
//
// Each game that counts has a record of its own, and the rating is worked out from them in order.
// So two tabs, or a backup from another browser, add up to one history.

import { COLORS, opponent } from '../board/places.js';
import { WINS } from '../board/words.js';
import { store } from '../store/store.js';
import { counted } from '../wording.js';

/**
 * @import { Catalogue, Level } from '../engine/types.js'
 * @import { KeptGame } from '../game/kept.js'
 */

/** @typedef {{elo: number, score: number, time: number}} Result Against a bot of that Elo. */

const PREFIX = 'rated:';
/** The most that a game can move the rating: much at first, and less with each game. */
const FIRST_STAKE = 800;
const STAKE_DECAY = 0.85;
const LEAST_STAKE = 50;
/** A lead of this much makes a win ten times as likely as a loss. */
const TENFOLD = 400;
/** An even opponent's Elo is a multiple of this. */
const STEP = 10;

/**
 * A bot is a number: its level, or its Elo, which is beyond any level.
 * @param {number} bot
 * @param {Level[]} levels
 */
export function isElo(bot, levels) {
  return bot > levels.length;
}

/**
 * A newcomer starts as strong as the lowest level.
 * @param {Level[]} levels
 */
export function rating(levels) {
  /** @type {Result[]} */
  const results = store
    .keys(PREFIX)
    .map((key) => store.read(key))
    .filter((it) => [it?.elo, it?.score, it?.time].every(Number.isFinite))
    .sort((one, other) => one.time - other.time);
  const elo = results.reduce((own, { elo: other, score }, earlier) => {
    const stake = Math.max(LEAST_STAKE, FIRST_STAKE * STAKE_DECAY ** earlier);
    return Math.max(0, own + stake * (score - 1 / (1 + 10 ** ((other - own) / TENFOLD))));
  }, levels[0].elo ?? 0);
  return { elo: Math.round(elo), games: results.length };
}

/** @param {Level[]} levels */
export function ratingWords(levels) {
  const { elo, games } = rating(levels);
  return games > 0
    ? `Your rating is ${elo}, after ${counted(games, 'game')}.`
    : 'Finish a game against a bot to get a rating.';
}

/**
 * The Elo of the bot that is as strong as the user, or the nearest there is.
 * @param {Catalogue} offered
 */
export function evenOpponent({ levels, elos }) {
  return Math.min(elos.max, Math.max(elos.min, Math.round(rating(levels).elo / STEP) * STEP));
}

/**
 * Keeps a game that has no result yet from ever counting, as after a hint or a take-back.
 * @param {KeptGame} game
 */
export function unrate({ id }) {
  store.update(PREFIX + id, (old) => old ?? {});
}

/**
 * Counts a game that has just ended, if the user played it fairly against one bot with an Elo.
 * @param {KeptGame} game
 * @param {Catalogue} offered
 */
export function rate({ id, terms, tree }, { levels, start, standard }) {
  const side = COLORS.find((own) => !terms?.bots[own]);
  const bot = side && terms?.bots[opponent(side)];
  if (!side || !bot || terms.earlier?.length || tree.start !== start) return;
  const elo = isElo(bot, levels) ? bot : levels[bot - 1].elo;
  if (!elo || tree.rules !== standard) return;
  const { result } = tree.outcome ?? {};
  const score = result === WINS[side] ? 1 : result === WINS[opponent(side)] ? 0 : 0.5;
  store.update(PREFIX + id, (old) => old ?? { elo, score, time: Date.now() });
}

/** @param {KeptGame} game */
export function isRated({ id }) {
  return store.read(PREFIX + id)?.elo !== undefined;
}
