// The ways out for a game: a file, the clipboard and links.

import { toBase64 } from '../base64.js';
import { download, html, showDialog } from '../dom.js';
import { ask } from '../engine/library.js';
import { inform } from '../notice.js';
import { href } from '../router.js';
import { GameTree } from './tree.js';

/**
 * @import { KeptGame } from './kept.js'
 * @import { GameNode } from './node.js'
 */

const MAX_FILE_NAME_LENGTH = 60;

/** @param {GameTree} tree */
export function tmnOf(tree) {
  return ask({ ask: 'write', game: tree.toData() });
}

/** @param {KeptGame} game */
export async function saveGame({ title, tree }) {
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  download(`${words.join('-').slice(0, MAX_FILE_NAME_LENGTH)}.tmn`, await tmnOf(tree));
}

/**
 * @param {GameTree} tree
 * @param {GameNode} node
 * @param {{whole: boolean}} how Only a whole game has its review, its scores and its times.
 */
export async function gameLink(tree, node, { whole }) {
  const bytes = await ask({ ask: 'pack', game: tree.toData(), whole });
  const sent = new GameTree(await ask({ ask: 'unpack', bytes }));
  const at = sent.placeOf(sent.nodeAfter(tree.lineTo(node).turns));
  return link({ at, game: toBase64(bytes) });
}

/**
 * @param {string} position
 * @param {string} rules
 */
export function positionLink(position, rules) {
  return link({ rules, text: position });
}

/**
 * Where the browser keeps the clipboard shut, the text is shown for the user to copy.
 * @param {string} what
 * @param {string} text
 */
export async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    inform(`${what} is copied.`);
  } catch {
    const field = html(
      'textarea',
      { class: 'mono', rows: 6, readonly: '', 'aria-label': what },
      text,
    );
    showDialog('Copy this', [field]);
    field.select();
  }
}

/**
 * All is after the `#`, so no server sees it.
 * @param {Record<string, string>} query
 */
function link(query) {
  return new URL(href('open', [], query), location.href).href;
}
