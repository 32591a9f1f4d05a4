// The ways into analysis: from a line, from text, and from what the library has read.

import { alongside } from '../activity.js';
import { button, html, showDialog } from '../dom.js';
import { ask } from '../engine/library.js';
import { inform, sentence } from '../notice.js';
import { go } from '../router.js';
import { KeptGame } from './kept.js';
import { isSameGame } from './likeness.js';
import { listedRecords } from './records.js';
import { GameTree } from './tree.js';

/** @import { Line, Opened, RuleSet, Tree } from '../engine/types.js' */

/**
 * @typedef {object} Opening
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
 * @param {string} [name]
 */
export async function openLine(line, name) {
  go(listed(await treeOf(line), name).address(String(line.turns.length)));
}

/**
 * Shows a game, or why it cannot be shown.
 * @param {Opened} opened
 * @param {Opening} [opening]
 */
export function openRead(opened, opening = {}) {
  const { retry, replace, at } = opening;
  if (opened.kind === 'broken') {
    const accept = async (/** @type {string} */ rules) =>
      retry && openRead(await retry(rules), opening);
    showFault(opened, (rules) => alongside(accept(rules)));
  } else if (opened.kind === 'game') {
    const game = listed(opened.game);
    // Turns without players are a way to a position, and a game is for replaying.
    const end = game.tree.tag('White') ? undefined : String(game.tree.root.end.depth);
    // The place is in the game that came, and the user's may have more variations.
    const turns = at && new GameTree(opened.game).nodeAt(at).path.map(({ turn }) => turn);
    go(game.address(turns ? game.tree.placeOf(game.tree.nodeAfter(turns)) : end), { replace });
    tellWarnings(opened.warnings);
  }
}

/** @param {string[]} warnings */
export function tellWarnings(warnings) {
  for (const warning of warnings.slice(0, MAX_WARNINGS)) inform(sentence(warning));
}

/**
 * @param {{fault: string, remedy: RuleSet | null}} broken
 * @param {(rules: string) => void} onRemedy
 */
export function showFault({ fault, remedy }, onRemedy) {
  const title = 'This game does not open';
  const reason = html('p', {}, sentence(fault));
  if (!remedy) return showDialog(title, [reason]);
  const changes = remedy.changes.length > 0 ? remedy.changes : ['The standard rules'];
  const list = html('ul', {}, ...changes.map((change) => html('li', {}, sentence(change))));
  showDialog(
    title,
    [reason, html('p', {}, 'It is legal under another rule set:'), list],
    [button({ class: 'primary' }, () => onRemedy(remedy.name), 'Open it under those rules')],
  );
}

/**
 * The game in the user's list, to which it is added unless it is there.
 * @param {Tree} data
 * @param {string} [name]
 */
function listed(data, name) {
  const tree = new GameTree(data);
  const known = listedRecords().find(([, own]) => isSameGame(new GameTree(own.tree), tree));
  if (known) return new KeptGame(...known);
  return KeptGame.create({ tree: tree.toData(), name, isListed: true });
}
