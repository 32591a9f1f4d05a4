// The terms of a game that is played here, and the tags that record them.

import { COLOR_NAMES, COLORS } from '../board/places.js';
import { PERSON } from '../game/titles.js';
import { today } from '../wording.js';
import { isElo } from './rating.js';

/**
 * @import { Color, Level } from '../engine/types.js'
 * @import { Terms } from '../game/records.js'
 * @import { GameTree } from '../game/tree.js'
 */

const EVENT = 'Casual game';
/** As the library names a bot that has an Elo. */
const RATED_BOT = /^Bot-([1-9]\d{2,3})$/;
const SEEDS = 2 ** 31;

export function randomSeed() {
  return Math.floor(Math.random() * SEEDS);
}

/**
 * @param {GameTree} tree A new game's.
 * @param {Terms} terms
 * @param {Level[]} levels
 */
export function writeTags({ tags }, { bots, clock }, levels) {
  tags.set('Event', EVENT).set('Date', today());
  for (const side of COLORS) tags.set(COLOR_NAMES[side], playerOf(bots[side], levels));
  if (clock) tags.set('TimeControl', `${clock.initial / 1000}+${clock.increment / 1000}`);
}

/**
 * The terms that `writeTags` recorded, if it was the one to write these tags.
 * @param {GameTree} tree
 * @param {Level[]} levels
 * @returns {Terms | undefined}
 */
export function termsByTags(tree, levels) {
  const [white, black] = COLORS.map((side) => {
    const name = tree.tag(COLOR_NAMES[side]);
    const [, elo] = RATED_BOT.exec(name ?? '') ?? [];
    if (elo) return Number(elo);
    return name === PERSON ? null : levels.find(({ player }) => player === name)?.level;
  });
  if (tree.tag('Event') !== EVENT || white === undefined || black === undefined) return undefined;
  const [, initial, increment] = /^(\d+)\+(\d+)$/.exec(tree.tag('TimeControl') ?? '') ?? [];
  const clock = { initial: Number(initial) * 1000, increment: Number(increment) * 1000 };
  return { bots: { white, black }, seed: randomSeed(), clock: initial ? clock : undefined };
}

/**
 * Has another level play a side from now on.
 * @param {{tree: GameTree, terms: Terms, levels: Level[]}} game
 * @param {Color} side
 * @param {number} level
 */
export function changeLevel(game, side, level) {
  const { tree, terms } = game;
  const spell = { side, level: terms.bots[side] ?? level, until: tree.root.end.depth };
  terms.earlier = [...(terms.earlier ?? []), spell];
  terms.bots[side] = level;
  creditBots(game);
}

/**
 * Makes the tags name each level that has played a turn of the main line, or is to play the next.
 * @param {{tree: GameTree, terms: Terms, levels: Level[]}} game
 */
export function creditBots({ tree, terms, levels }) {
  const { earlier = [], bots } = terms;
  const line = tree.mainLine();
  terms.earlier = [];
  for (const side of new Set(earlier.map((spell) => spell.side))) {
    const names = [];
    let from = 0;
    for (const { level, until } of earlier.filter((spell) => spell.side === side)) {
      const turns = line.slice(from, until).filter((node) => tree.moverOf(node) === side);
      if (turns.length === 0) continue;
      from = Math.min(until, line.length);
      terms.earlier.push({ side, level, until: from });
      const last = parseInt(tree.numberOf(turns[turns.length - 1]));
      names.push(`${playerOf(level, levels)} to move ${last}`);
    }
    tree.tags.set(COLOR_NAMES[side], [...names, playerOf(bots[side], levels)].join(', then '));
  }
}

/**
 * @param {number | null} bot
 * @param {Level[]} levels
 */
function playerOf(bot, levels) {
  if (bot && isElo(bot, levels)) return `Bot-${bot}`;
  return levels.find(({ level }) => level === bot)?.player ?? PERSON;
}
