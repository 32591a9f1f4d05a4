// The status text, arrows and score that analysis shows for a position.

import { COLOR_NAMES } from '../board/places.js';
import { outcomeWords, WINS } from '../board/words.js';
import { ask } from '../engine/library.js';
import { afterTurn, CERTAIN, forWhite } from '../engine/score.js';
import { betterThan, verdictOf } from '../game/marks.js';

/**
 * @import { Trail } from '../board/arrows.js'
 * @import { Table } from '../board/table.js'
 * @import { Info } from '../engine/client.js'
 * @import { Scene, Evaluation } from '../engine/types.js'
 * @import { GameNode } from '../game/node.js'
 * @import { GameTree } from '../game/tree.js'
 */

/**
 * Says how the game ended, or what is thought of the last turn.
 * @param {Table} table
 * @param {GameTree} tree
 * @param {GameNode} node
 * @param {AbortSignal} signal
 * @returns {Promise<Trail[]>} The better turn, if the last was a mistake and one is given.
 */
export async function tellStanding(table, tree, node, signal) {
  const { parent, marks, turn } = node;
  const rival = betterThan(node);
  const line = tree.lineTo(parent ?? node);
  const better = rival && (await ask({ ask: 'resolve', line, text: rival.turn }, signal));
  const verdict = verdictOf(marks);
  const remarks = [
    verdict && `${verdict.words}: ${turn}.`,
    better && `Better: ${table.describe(better)}.`,
  ].filter(Boolean);
  const side = tree.sideToPlayAt(node);
  const isEnd = node === tree.root.end;
  const ending = table.scene?.ending ?? (isEnd ? tree.outcome : undefined);
  if (isEnd && !ending && !tree.isPlayed && tree.tag('White')) {
    remarks.push('The game stops here, unfinished.');
  }
  const { headline, detail, tone } = ending
    ? outcomeWords(ending)
    : { headline: `${COLOR_NAMES[side]} to play`, detail: '', tone: side };
  table.say(headline, { tone, detail: [detail, ...remarks].join(' ').trim() });
  return better ? [{ steps: better.steps, tone: 'better' }] : [];
}

/**
 * The score of a position from White's side: by the rules, the engine, or the game's own notes.
 * @param {GameTree} tree
 * @param {GameNode} node
 * @param {Scene} scene
 * @param {Info} [best]
 * @returns {Evaluation | undefined}
 */
export function scoreAt(tree, node, { ending, side }, best) {
  if (ending?.result === WINS.white) return { unit: 'goal_in', value: 0, chance: CERTAIN };
  if (ending?.result === WINS.black) return { unit: 'goal_in', value: 0, chance: 0 };
  if (ending) return { unit: 'cp', value: 0, chance: CERTAIN / 2 };
  if (best) return forWhite(best.score, side);
  return node.score && afterTurn(node.score, tree.moverOf(node));
}

/**
 * Arrows for the first turns of the engine's lines.
 * @param {Scene} scene
 * @param {Info[]} lines
 * @returns {Trail[]}
 */
export function engineTrails(scene, lines) {
  return lines.flatMap(({ turns }, index) => {
    const first = scene.turns.find(({ text }) => text === turns[0]);
    return first ? { steps: first.steps, tone: index === 0 ? 'best' : 'other' } : [];
  });
}
