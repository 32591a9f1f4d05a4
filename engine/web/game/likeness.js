// Whether a game that arrives is here already, so that nothing is added twice.

import { proseOf } from './comments.js';

/**
 * @import { GameNode } from './node.js'
 * @import { GameTree } from './tree.js'
 */

/** Tags that follow from the turns, or that the library adds when it writes a game. */
export const DERIVED_TAGS = ['Result', 'Termination', 'PlyCount', 'Rules', 'SetUp', 'FEN'];

/**
 * Whether `whole` has every turn, mark, comment and tag of `part`.
 * @param {GameTree} whole
 * @param {GameTree} part
 */
export function holds(whole, part) {
  if (whole.start !== part.start || whole.rules !== part.rules) return false;
  const names = [...part.tags.keys()].filter((name) => !DERIVED_TAGS.includes(name));
  if (names.some((name) => part.tag(name) && part.tag(name) !== whole.tag(name))) return false;
  const pairs = [[whole.root, part.root]];
  for (const [own, other] of pairs) {
    if (!hasNotesOf(own, other)) return false;
    const spare = [...own.children];
    for (const child of other.children) {
      const index = spare.findIndex(({ turn }) => turn === child.turn);
      if (index < 0) return false;
      pairs.push([...spare.splice(index, 1), child]);
    }
  }
  return true;
}

/**
 * Whether `whole` is the same game as `part`, perhaps with more said about it.
 * @param {GameTree} whole
 * @param {GameTree} part
 */
export function isSameGame(whole, part) {
  const played = (/** @type {GameTree} */ tree) => String(tree.lineTo(tree.root.end).turns);
  // A goal gives a result to a game that was stored without one.
  const isGoal = whole.root.end.turn.endsWith('#');
  const isSameResult = isGoal || whole.outcome?.result === part.outcome?.result;
  return isSameResult && played(whole) === played(part) && holds(whole, part);
}

/**
 * @param {GameNode} own
 * @param {GameNode} other
 */
function hasNotesOf(own, other) {
  // TMN moves the words before a turn of the main line to the end of the turn before it.
  const words = (/** @type {GameNode} */ { comments, children }) =>
    proseOf([...comments, ...children.flatMap(({ before }) => before)]).replace(/\s+/g, ' ');
  return other.marks.every((mark) => own.marks.includes(mark)) && words(own).includes(words(other));
}
