// Brings the games of a backup, or of any small archive, into the user's list. None comes twice.

import { catalogue } from '../engine/library.js';
import { holds, isSameGame } from '../game/likeness.js';
import {
  GAME,
  isRecord,
  listedRecords,
  PLACE,
  randomId,
  recordOf,
  stamped,
} from '../game/records.js';
import { GameTree } from '../game/tree.js';
import { complain, inform } from '../notice.js';
import { termsByTags } from '../play/terms.js';
import { go, href } from '../router.js';
import { edits } from '../store/edits.js';
import { store } from '../store/store.js';
import { applyTheme } from '../theme.js';
import { offerUndo } from '../undo.js';
import { counted } from '../wording.js';
import { mergeProgress } from './progress.js';
import { decoded, GAME_TAG, PROGRESS_TAG } from './tags.js';

/**
 * @import { Level, Opened, Tree } from '../engine/types.js'
 * @import { GameRecord, Place } from '../game/records.js'
 * @import { Filing } from './tags.js'
 */

/** @typedef {{id: string, record: GameRecord, place?: Place}} Arrival */

/** @param {Tree} tree */
export function isBackedUp({ tags }) {
  return tags.some(([name]) => name === GAME_TAG || name === PROGRESS_TAG);
}

/** @param {Opened[]} entries */
export async function restore(entries) {
  const { levels } = await catalogue();
  const trees = entries.flatMap((entry) => (entry.kind === 'game' ? entry.game : []));
  const games = trees.filter((tree) => tagOf(tree, GAME_TAG) || !isBackedUp(tree));
  const unmatched = listedRecords().map(([, { tree }]) => new GameTree(tree));
  const arrivals = games.flatMap((tree) => filed(tree) ?? unfiled(tree, unmatched, levels));
  const records = Object.fromEntries(arrivals.map(({ id, record }) => [GAME + id, record]));
  const count = counted(arrivals.length, 'game');
  if (arrivals.length > 0) edits.make(`Add ${count}`, records, { from: href('games') });
  for (const { id, place } of arrivals) store.write(PLACE + id, { ...place });
  const progress = trees.flatMap((tree) => tagOf(tree, PROGRESS_TAG) ?? []).map(decoded);
  for (const each of progress) mergeProgress(each ?? {});
  applyTheme();

  go(href('games'));
  const known = games.length - arrivals.length;
  const words = [
    `${count} added${known > 0 ? `, and ${known} here already` : ''}.`,
    ...(progress.some(Boolean) ? ['Your progress is restored.'] : []),
  ];
  (arrivals.length > 0 ? offerUndo : inform)(words.join(' '));
  if (trees.some(isBackedUp) && !progress.some(Boolean)) {
    complain('the end of this backup, with your progress, is missing or damaged');
  }
  const faults = entries.flatMap((entry) => (entry.kind === 'broken' ? entry.fault : []));
  if (faults.length > 0) complain(`${counted(faults.length, 'game')} did not open: ${faults[0]}`);
}

/**
 * A game that a backup filed under an id. Of two versions, the later takes the earlier's place
 * only if it has all of it. Otherwise both are kept.
 * @param {Tree} tree
 * @returns {Arrival[] | undefined} Undefined if it is not from a backup.
 */
function filed(tree) {
  /** @type {Filing | undefined} */
  const filing = decoded(tagOf(tree, GAME_TAG) ?? '');
  if (!filing) return undefined;
  const { id, place, takenBack, ...rest } = filing;
  const whole = { ...untagged(tree), nodes: takenBack ?? tree.nodes };
  const record = { ...rest, tree: whole, isListed: true };
  if (!isRecord(record)) return undefined;
  record.tree = new GameTree(whole).toData();
  for (const slot of [id, `${id}-${record.revision}`]) {
    const own = recordOf(slot);
    if (!own) return [{ id: slot, record, place }];
    // A file that was cut short has fewer turns under the same revision.
    const isWholeHere = own.tree.nodes.length >= record.tree.nodes.length;
    if (own.revision === record.revision && isWholeHere) return [];
    const [here, there] = [own, record].map((each) => new GameTree(each.tree));
    const lead = (record.changed ?? 0) - (own.changed ?? 0);
    if (lead <= 0 && holds(here, there)) return [];
    if (lead >= 0 && holds(there, here)) return [{ id: slot, record, place }];
  }
  return [];
}

/**
 * A game of a plain archive, such as “Save all” wrote in 0.2.0.
 * @param {Tree} data
 * @param {GameTree[]} unmatched The user's games. One stands for only one game of the file.
 * @param {Level[]} levels
 * @returns {Arrival[]}
 */
function unfiled(data, unmatched, levels) {
  const tree = new GameTree(untagged(data));
  const index = unmatched.findIndex((own) => isSameGame(own, tree));
  if (index >= 0) {
    unmatched.splice(index, 1);
    return [];
  }
  const record = stamped({ tree: tree.toData(), terms: termsByTags(tree, levels), isListed: true });
  return [{ id: randomId(), record }];
}

/**
 * @param {Tree} tree
 * @param {string} name
 */
function tagOf({ tags }, name) {
  return new Map(tags).get(name);
}

/**
 * @param {Tree} tree
 * @returns {Tree}
 */
function untagged(tree) {
  return { ...tree, tags: tree.tags.filter(([name]) => ![GAME_TAG, PROGRESS_TAG].includes(name)) };
}
