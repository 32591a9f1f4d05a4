// The way through a game's tree from the turn on show, as the strip of turns offers it.

import { REACH } from '../board/strip.js';
import { verdictOf } from '../game/marks.js';

/**
 * @import { Stop, Walk } from '../board/strip.js'
 * @import { GameNode } from '../game/node.js'
 * @import { GameTree } from '../game/tree.js'
 */

/**
 * The line through a node, with the other turns that could stand in the place of each.
 * @param {GameTree} tree
 * @param {GameNode} node
 * @param {(node: GameNode) => void} goTo
 * @returns {Walk}
 */
export function walkFrom(tree, node, goTo) {
  const to = (/** @type {GameNode | undefined} */ target) => target && (() => goTo(target));
  /** @type {(own: GameNode, isRival: boolean) => Stop} */
  const stop = (own, isRival) => {
    const { sign = '', tone } = verdictOf(own.marks) ?? {};
    const number = isRival || tree.moverOf(own) === 'white' ? `${tree.numberOf(own)} ` : '';
    const text = `${number}${own.turn}${sign}`;
    return { text, tone, isRival, isCurrent: own === node, go: () => goTo(own) };
  };
  const line = node.end.path.slice(Math.max(0, node.depth - REACH), node.depth + REACH);
  const stops = line.flatMap((own) => {
    const rivals = own.parent?.children.filter((child) => child !== own) ?? [];
    return [stop(own, false), ...rivals.map((rival) => stop(rival, true))];
  });
  const beyond = node.end.children.map((child) => stop(child, true));
  const siblings = node.parent?.children ?? [];
  const strides = {
    first: to(node.parent && tree.root),
    previous: to(node.parent),
    next: to(node.children[0]),
    last: to(node.next?.end),
    above: to(siblings[siblings.indexOf(node) - 1]),
    below: to(siblings[siblings.indexOf(node) + 1]),
  };
  return { stops: [...stops, ...beyond], strides };
}
