// Starts games to be played here, and finds the one to go on with.

import { COLOR_NAMES, COLORS } from '../board/places.js';
import { catalogue } from '../engine/library.js';
import { KeptGame } from '../game/kept.js';
import { treeOf } from '../game/open.js';
import { store } from '../store/store.js';

/**
 * @import { Line } from '../engine/types.js'
 * @import { Terms } from '../game/kept.js'
 */

export const LATEST = 'latest-play';
const SEEDS = 2 ** 31;
/** Where a tab kept its game before the store had a version. */
const LEGACY_GAME = 'taka-game';

/**
 * @param {Line} line
 * @param {Omit<Terms, 'seed'>} terms
 * @param {AbortSignal} signal
 */
export async function startGame(line, terms, signal) {
  const [tree, { levels }] = await Promise.all([treeOf(line, signal), catalogue()]);
  const { bots, clock } = terms;
  const tags = new Map([...tree.tags, ['Event', 'Casual game'], ['Date', today()]]);
  for (const color of COLORS) {
    const bot = levels.find(({ level }) => level === bots[color]);
    tags.set(COLOR_NAMES[color], bot?.player ?? 'Human');
  }
  if (clock) tags.set('TimeControl', `${clock.initial / 1000}+${clock.increment / 1000}`);
  const game = KeptGame.create({
    tree: { ...tree, tags: [...tags] },
    terms: { ...terms, seed: Math.floor(Math.random() * SEEDS) },
    isListed: line.turns.length > 0,
  });
  game.remember({ nearSide: bots.white && !bots.black ? 'black' : 'white' });
  return game;
}

/**
 * The game that was last played, or else a first one against a gentle bot.
 * @param {AbortSignal} signal
 */
export async function latestGame(signal) {
  const latest = KeptGame.find(store.read(LATEST));
  if (latest) return latest;
  const { start, rules, standard, levels } = await catalogue();
  const inherited = await legacyGame(start, standard, signal).catch(() => undefined);
  const bots = { white: null, black: gentleLevel(levels) };
  return inherited ?? startGame({ start, rules, turns: [] }, { bots }, signal);
}

/** @param {{level: number, nickname: string | null}[]} levels */
export function gentleLevel(levels) {
  return (levels.find(({ nickname }) => nickname) ?? levels[0]).level;
}

/**
 * Fails if there is none.
 * @param {string} usualStart
 * @param {string} rules
 * @param {AbortSignal} signal
 */
async function legacyGame(usualStart, rules, signal) {
  const { line, white, black } = JSON.parse(store.legacy(LEGACY_GAME) ?? '');
  const bots = { white: Number(white) || null, black: Number(black) || null };
  return startGame({ start: line.start ?? usualStart, rules, turns: line.turns }, { bots }, signal);
}

/** As the `Date` tag has it. */
function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
