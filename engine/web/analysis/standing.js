// The status text, arrows and score that analysis shows for a position.

import { COLOR_NAMES } from '../board/places.js';
import { outcomeWords, WINS } from '../board/words.js';
import { button } from '../dom.js';
import { ask } from '../engine/library.js';
import { afterTurn, CERTAIN, forWhite } from '../engine/score.js';
import { proseOf } from '../game/comments.js';
import { betterThan, isFaulted, punishmentOf, verdictOf } from '../game/marks.js';

/**
 * @import { Trail } from '../board/arrows.js'
 * @import { Table } from '../board/table.js'
 * @import { Info } from '../engine/client.js'
 * @import { Scene, Evaluation } from '../engine/types.js'
 * @import { GameNode } from '../game/node.js'
 * @import { GameTree } from '../game/tree.js'
 */

/** What the colours of a mistake's arrows stand for. */
const KEY = { threat: 'Punishment', better: 'Better turn' };

/**
 * Says how the game ended, or what is thought of the last turn.
 * @param {Table} table
 * @param {GameTree} tree
 * @param {GameNode} node
 * @param {(node: GameNode) => void} goTo
 * @param {AbortSignal} signal
 * @returns {Promise<Trail[]>} The punishment and the better turn of a mistake, if they are given.
 */
export async function tellStanding(table, tree, node, goTo, signal) {
  const { marks, turn, comments } = node;
  const lessons = [
    await lesson(tree, punishmentOf(node), 'threat', signal),
    await lesson(tree, betterThan(node), 'better', signal),
  ].flat();
  const better = lessons.find(({ tone }) => tone === 'better');
  const verdict = verdictOf(marks);
  const remarks = [
    verdict && `${verdict.words}: ${turn}.`,
    isFaulted(marks) && proseOf(comments),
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
  const buttons = lessons.map(({ tone: own, first }) =>
    button({ class: `key-to ${own}`, title: 'Go to this line' }, () => goTo(first), KEY[own]),
  );
  table.say(headline, { tone, detail: [detail, ...remarks].join(' ').trim(), buttons });
  return lessons;
}

/**
 * The arrows of the turn that begins a line, if there is such a line.
 * @param {GameTree} tree
 * @param {GameNode | undefined} first
 * @param {keyof typeof KEY} tone
 * @param {AbortSignal} signal
 */
async function lesson(tree, first, tone, signal) {
  if (!first?.parent) return [];
  const line = tree.lineTo(first.parent);
  return [{ ...(await ask({ ask: 'resolve', line, text: first.turn }, signal)), tone, first }];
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
