// Merges a finished review into the game tree that is on show.
//
// The library cannot tell the turns that a person has added to a review's line from the review's
// own. So the page notes which turns a review has suggested, and drops no others.

import { GameNode } from '../game/node.js';
import { GameTree } from '../game/tree.js';

/** @import { Tree } from '../engine/types.js' */

/**
 * The turns that both have keep their nodes, to which views hold on.
 * @param {GameTree} tree
 * @param {Tree} reviewed
 */
export function graft(tree, reviewed) {
  const model = new GameTree(reviewed);
  tree.tags = model.tags;
  /** @type {[GameNode, GameNode[]][]} Each node, and those of the model that stand for it. */
  const pairs = [[tree.root, [model.root]]];
  for (const [node, sources] of pairs) {
    copyNotes(node, sources);
    const matches = matched(
      node,
      sources.flatMap(({ children }) => children),
    );
    const stays = (/** @type {GameNode} */ child) => matches.has(child) || !isAllSuggested(child);
    node.children = node.children.filter(stays);
    pairs.push(...matches);
  }
}

/**
 * The node itself, or the last on the way to it that is still in its tree.
 * @param {GameNode} node
 */
export function survivor(node) {
  return node.path.find((each) => !each.parent?.children.includes(each))?.parent ?? node;
}

/**
 * Finds or makes a child of `node` for each turn of the model. A line that the review gives again
 * joins the variation which starts as it does.
 * @param {GameNode} node
 * @param {GameNode[]} turns
 */
function matched(node, turns) {
  /** @type {Map<GameNode, GameNode[]>} */
  const matches = new Map();
  for (const source of turns) {
    const alike = node.children.filter(({ turn }) => turn === source.turn);
    const child =
      alike.find((each) => !matches.has(each)) ??
      alike.findLast((each) => each.path.some(({ startsVariation }) => startsVariation)) ??
      Object.assign(new GameNode(node, source.turn), { isSuggested: true });
    if (node.children.length === 1 && source.parent?.endsLine) node.endsLine = true;
    matches.set(child, [...(matches.get(child) ?? []), source]);
  }
  return matches;
}

/**
 * @param {GameNode} node
 * @param {GameNode[]} sources The last is the newest.
 */
function copyNotes(node, sources) {
  const isScore = (/** @type {string} */ comment) => /^\[%eval [^\]]*\]$/.test(comment);
  const comments = [...new Set(sources.flatMap((source) => source.comments))];
  const newest = comments.findLast(isScore);
  // A person who adds to a review's sentence makes it theirs, and the review then says it again.
  const isRepeat = (/** @type {string} */ comment) =>
    !node.comments.includes(comment) &&
    comments.some((other) => other !== comment && other.includes(comment));
  node.comments = comments.filter((each) => (isScore(each) ? each === newest : !isRepeat(each)));
  node.marks = [...new Set(sources.flatMap(({ marks }) => marks))];
  node.before = [...new Set(sources.flatMap(({ before }) => before))];
  node.score = sources.findLast(({ score }) => score)?.score ?? undefined;
}

/** @param {GameNode} first */
function isAllSuggested(first) {
  const nodes = [first];
  for (const { children } of nodes) nodes.push(...children);
  return nodes.every(({ isSuggested }) => isSuggested);
}
