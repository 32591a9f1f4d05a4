// Writes the backup: one file with every game and all progress.

import { download } from '../dom.js';
import { ask, catalogue, Refusal } from '../engine/library.js';
import { listedRecords, PLACE } from '../game/records.js';
import { complain } from '../notice.js';
import { store } from '../store/store.js';
import { today } from '../wording.js';
import { gatherProgress } from './progress.js';
import { encoded, GAME_TAG, PROGRESS_TAG } from './tags.js';

/**
 * @import { Tree } from '../engine/types.js'
 * @import { GameRecord } from '../game/records.js'
 * @import { Filing } from './tags.js'
 */

export async function saveBackup() {
  const { start, standard } = await catalogue();
  const games = (await Promise.all(listedRecords().map(written))).flat();
  /** @type {Tree} Without any game, an empty one carries the progress. */
  const carrier = { tags: [], start, rules: standard, firstPly: 0, comments: [], nodes: [] };
  const last = withTag(games.pop()?.game ?? carrier, PROGRESS_TAG, gatherProgress());
  const texts = [...games.map(({ text }) => text), await ask({ ask: 'write', game: last })];
  download(`taka-backup-${today()}.tmn`, texts.join(''));
}

/**
 * A game that the library refuses is named, and keeps no other out of the file.
 * @param {[string, GameRecord]} entry
 */
async function written([id, { tree, ...record }]) {
  const takenBack = tree.nodes[0]?.aside ? tree.nodes : undefined;
  /** @type {Filing} */
  const filing = { ...record, id, place: { ...store.read(PLACE + id) }, takenBack };
  const game = withTag(takenBack ? { ...tree, nodes: [] } : tree, GAME_TAG, filing);
  try {
    return [{ game, text: await ask({ ask: 'write', game }) }];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    complain(`a damaged game is left out of the file: ${error.message}`);
    return [];
  }
}

/**
 * The rules are always named, since the program that restores the game may have others.
 * @param {Tree} tree
 * @param {string} name
 * @param {unknown} value
 * @returns {Tree}
 */
function withTag(tree, name, value) {
  return { ...tree, tags: [...tree.tags, ['Rules', tree.rules], [name, encoded(value)]] };
}
