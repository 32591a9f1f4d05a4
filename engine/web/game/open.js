// The ways into analysis: from a line, from text, and from what the library has read.

import { alongside } from '../activity.js';
import { button, html, showDialog } from '../dom.js';
import { ask } from '../engine/library.js';
import { inform, sentence } from '../notice.js';
import { go, href } from '../router.js';
import { KeptGame } from './kept.js';

/**
 * @import { Line, Opened, RuleSet, Tree } from '../engine/types.js'
 * @import { Source } from './kept.js'
 */

/**
 * @typedef {object} Opening
 * @property {Source} [source]
 * @property {(rules: string) => Promise<Opened>} [retry] Reads the game under another rule set.
 * @property {boolean} [replace] Whether the game takes the present address's place in the history.
 * @property {string} [at] The place in the game to show.
 */

const MAX_WARNINGS = 3;

/**
 * @param {Line} line
 * @param {AbortSignal} [signal]
 * @returns {Promise<Tree>}
 */
export async function treeOf({ start, rules, turns }, signal) {
  const text = `fen ${start} moves ${turns.join(' ')}`;
  const opened = await ask({ ask: 'read', text, rules }, signal);
  if (opened.kind === 'game') return opened.game;
  throw new Error(opened.kind === 'broken' ? opened.fault : 'that is not a position');
}

/**
 * Analyses a line from its end.
 * @param {Line} line
 * @param {{name?: string, replace?: boolean}} [options]
 */
export async function openLine(line, { name, replace } = {}) {
  const game = KeptGame.create({ tree: await treeOf(line), name, isListed: true });
  go(href('analyse', [game.id], { at: line.turns.length }), { replace });
}

/**
 * Shows a game, or why it cannot be shown.
 * @param {Opened} opened
 * @param {Opening} [opening]
 */
export function openRead(opened, opening = {}) {
  const { source, retry, replace, at } = opening;
  if (opened.kind === 'broken') {
    const { fault, remedy } = opened;
    const accept = async () => {
      if (remedy && retry) openRead(await retry(remedy.name), opening);
    };
    showFault(fault, retry && remedy, () => alongside(accept()));
  } else if (opened.kind === 'game') {
    const known = source && KeptGame.from(source);
    const game = known ?? KeptGame.create({ tree: opened.game, source, isListed: !source });
    // Turns without players are a way to a position, and a game is for replaying.
    const isGame = source || game.tree.tag('White');
    const place = at ?? (isGame ? undefined : game.tree.root.end.depth);
    go(href('analyse', [game.id], { at: place }), { replace });
    for (const warning of opened.warnings.slice(0, MAX_WARNINGS)) inform(sentence(warning));
  }
}

/**
 * @param {string} fault
 * @param {RuleSet | null | undefined} remedy
 * @param {() => void} onAccept
 */
function showFault(fault, remedy, onAccept) {
  const title = 'This game does not open';
  const reason = html('p', {}, sentence(fault));
  if (!remedy) return showDialog(title, [reason]);
  const changes = remedy.changes.length > 0 ? remedy.changes : ['The standard rules'];
  const list = html('ul', {}, ...changes.map((change) => html('li', {}, sentence(change))));
  showDialog(
    title,
    [reason, html('p', {}, 'It is legal under another rule set:'), list],
    [button({ class: 'primary' }, onAccept, 'Open it under those rules')],
  );
}
