// Merges a finished review into the game tree that is on show.

import { GameNode, GameTree } from '../game/tree.js';

/** @import { Tree } from '../engine/types.js' */

/**
 * Makes `tree` like `reviewed`. The turns that both have keep their nodes, to which views hold on.
 * @param {GameTree} tree
 * @param {Tree} reviewed
 */
export function graft(tree, reviewed) {
  const model = new GameTree(reviewed);
  tree.tags = model.tags;
  const pairs = [[tree.root, model.root]];
  for (const [node, { children, endsLine, marks, before, comments, score }] of pairs) {
    const spare = node.children;
    Object.assign(node, {
      children: [],
      endsLine,
      marks,
      before,
      comments,
      score: score ?? undefined,
    });
    for (const child of children) {
      const index = spare.findIndex(({ turn }) => turn === child.turn);
      const [known] = index < 0 ? [] : spare.splice(index, 1);
      if (known) node.children.push(known);
      pairs.push([known ?? new GameNode(node, child.turn), child]);
    }
  }
}

/**
 * The node itself, or the last on the way to it that is still in its tree.
 * @param {GameNode} node
 */
export function survivor(node) {
  return node.path.find((each) => !each.parent?.children.includes(each))?.parent ?? node;
}
