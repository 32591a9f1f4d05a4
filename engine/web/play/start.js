// Starts games to be played here, and finds the one to go on with.

import { catalogue } from '../engine/library.js';
import { KeptGame } from '../game/kept.js';
import { treeOf } from '../game/open.js';
import { LATEST } from '../game/records.js';
import { GameTree } from '../game/tree.js';
import { store } from '../store/store.js';
import { randomSeed, writeTags } from './terms.js';

/**
 * @import { Line } from '../engine/types.js'
 * @import { Terms } from '../game/records.js'
 */

/** Where a tab kept its game before the store had a version. */
const LEGACY_GAME = 'taka-game';

/**
 * @param {Line} line
 * @param {Pick<Terms, 'bots' | 'clock'>} agreed
 * @param {AbortSignal} signal
 */
export async function startGame(line, { bots, clock }, signal) {
  const [data, { start, levels }] = await Promise.all([treeOf(line, signal), catalogue()]);
  const [tree, terms] = [new GameTree(data), { bots, clock, seed: randomSeed() }];
  writeTags(tree, terms, levels);
  const isListed = line.turns.length > 0 || tree.start !== start;
  const game = KeptGame.create({ tree: tree.toData(), terms, isListed });
  game.remember({ nearSide: bots.white && !bots.black ? 'black' : 'white' });
  return game;
}

/**
 * The game that was last played, or else a first one against a gentle bot.
 * @param {AbortSignal} signal
 */
export async function latestGame(signal) {
  const latest = KeptGame.find(store.read(LATEST.play));
  if (latest?.terms) return latest;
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
