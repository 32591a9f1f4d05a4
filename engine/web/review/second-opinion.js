// Takes back a review's mark once the engine, having looked deeper, ranks that very turn first.

import { isFaulted, toggled, verdictOf } from '../game/marks.js';
import { inform } from '../notice.js';

/**
 * @import { Info } from '../engine/client.js'
 * @import { KeptGame } from '../game/kept.js'
 * @import { GameNode } from '../game/node.js'
 */

/** The tag in which a review lists its marks, as in `7?? 12 15?`. Any other mark is a person's. */
const FINDINGS = 'ReviewFindings';
/** More than any search of the usual review has. */
const DEEPER_NODES = 200_000;

/** @type {Set<string>} Each mark is taken back once for a review, so that Undo can stand. */
const withdrawn = new Set();

export function forgetSecondOpinions() {
  withdrawn.clear();
}

/**
 * @param {KeptGame} game
 * @param {GameNode} node The position that the engine is thinking about.
 * @param {Info | undefined} best Its first line.
 * @returns {boolean} Whether the game has changed.
 */
export function heedSecondOpinion(game, { next }, best) {
  if (!next || !isFaulted(next.marks) || best?.turns[0] !== next.turn) return false;
  const { tree } = game;
  const sign = verdictOf(next.marks)?.sign ?? '';
  const findings = tree.tags.get(FINDINGS)?.split(' ') ?? [];
  const index = findings.indexOf(`${next.depth}${sign}`);
  const name = `${tree.numberOf(next)} ${next.turn}`;
  const isOwn = index >= 0 && next.end === tree.root.end && !withdrawn.has(`${game.id} ${name}`);
  const isProven = best.score.unit === 'goal_in' && best.score.value > 0;
  if (!isOwn || !(isProven || best.nodes >= DEEPER_NODES)) return false;
  game.amend(`Take back the mark of ${name}`, () => {
    next.marks = toggled(next.marks, sign);
    tree.tags.set(FINDINGS, findings.with(index, String(next.depth)).join(' '));
  });
  withdrawn.add(`${game.id} ${name}`);
  inform(`On a deeper look the engine ranks ${name} first, so its mark is taken back.`);
  return true;
}
