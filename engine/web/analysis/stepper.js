// The buttons and keys that walk through a game's tree.

import { iconButton } from '../dom.js';

/**
 * @import { Table } from '../board/table.js'
 * @import { GameNode } from '../game/tree.js'
 */

/** @typedef {(node: GameNode) => GameNode | undefined} Stride */

/** @type {[icon: Parameters<typeof iconButton>[0], label: string, key: string, Stride][]} */
const STRIDES = [
  ['first', 'To the start', 'Home', (node) => node.path[0]?.parent],
  ['previous', 'Previous turn', 'ArrowLeft', (node) => node.parent],
  ['next', 'Next turn', 'ArrowRight', (node) => node.children[0]],
  ['last', 'To the end', 'End', (node) => node.next?.end],
];

/**
 * @param {Table} table
 * @param {() => GameNode} here
 * @param {(node: GameNode) => void} goTo
 * @returns {() => void} Brings the buttons up to date.
 */
export function stepper(table, here, goTo) {
  const taking = (/** @type {Stride} */ stride) => () => {
    const node = stride(here());
    if (node) goTo(node);
  };
  const buttons = STRIDES.map(([icon, label, key, stride]) => {
    table.keys({ [key]: taking(stride) });
    return { element: table.tools.appendChild(iconButton(icon, label, taking(stride))), stride };
  });
  table.keys({ ArrowUp: taking(sibling(-1)), ArrowDown: taking(sibling(1)) });
  return () => {
    for (const { element, stride } of buttons) element.ariaDisabled = String(!stride(here()));
  };
}

/**
 * Another turn in the same position.
 * @param {number} distance
 * @returns {Stride}
 */
function sibling(distance) {
  return (node) => node.parent?.children[node.parent.children.indexOf(node) + distance];
}
