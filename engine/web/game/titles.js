// What a game and its players are called, in the same words in every view.

import { COLOR_NAMES, COLORS } from '../board/places.js';

/**
 * @import { Color } from '../engine/types.js'
 * @import { Terms } from './records.js'
 * @import { GameTree } from './tree.js'
 */

/** @typedef {{tree: GameTree, name?: string, terms?: Terms}} Named */

/** What the tags of a game played here call a person, until the user gives a name. */
export const PERSON = 'Human';
const TURNS_IN_A_TITLE = 2;

/** @param {Named} game */
export function titleOf(game) {
  const { tree, name } = game;
  if (name) return name;
  const players = COLORS.map((side) => playerName(game, side)).join(' – ');
  if (tree.tag('White') || tree.tag('Black')) return players;
  const opening = tree.mainLine().slice(0, TURNS_IN_A_TITLE);
  const turns = opening.map(({ turn }) => turn).join(' ');
  return tree.tag('Event') ?? (turns ? `Analysis of ${turns}` : 'A position');
}

/**
 * @param {Named} game
 * @param {Color} side
 */
export function playerName({ tree, terms }, side) {
  const tagged = tree.tag(COLOR_NAMES[side]);
  if (!terms) return tagged ?? COLOR_NAMES[side];
  const { bots } = terms;
  if (bots[side]) return botName(bots[side]);
  if (tagged && tagged !== PERSON) return tagged;
  return bots.white || bots.black ? 'You' : COLOR_NAMES[side];
}

/** @param {number} level */
export function botName(level) {
  return `Bot ${level}`;
}
