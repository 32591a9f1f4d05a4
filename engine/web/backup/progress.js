// All that a backup holds besides games: every other record of the store.
//
// A new kind of progress needs nothing here, unless it is to be left out or merged in its own way.

import { GAME, LATEST, PLACE, recordOf } from '../game/records.js';
import { EXERCISE } from '../practice/exercises.js';
import { OWN_PUZZLES, withoutRepeats } from '../puzzles/own.js';
import { progress } from '../puzzles/progress.js';
import { store } from '../store/store.js';

/** Games have their own place in the file, and archives are files already. */
const LEFT_OUT = [GAME, PLACE, 'explorer', 'latest-archive'];

/**
 * How a record of this browser's takes in the backup's, by the start of its key. Merging the same
 * one again must change nothing.
 * @type {Record<string, (own: any, other: any) => unknown>}
 */
const MERGES = {
  [LATEST.play]: (own, other) => (recordOf(other) ? other : own),
  [LATEST.analysis]: (own, other) => (recordOf(other) ? other : own),
  [EXERCISE]: (own, other) => (other.changed > own.changed ? other : own),
  [OWN_PUZZLES]: withoutRepeats,
  'latest-puzzle': (_, other) => other,
  editor(own, other) {
    const drafts = [own.drafts, other.drafts].flat().filter(Boolean);
    const texts = drafts.map((draft) => JSON.stringify(draft));
    return { ...other, drafts: drafts.filter((_, at) => texts.lastIndexOf(texts[at]) === at) };
  },
};

/** @returns {Record<string, unknown>} The records, by their keys. */
export function gatherProgress() {
  progress.adoptLegacy();
  const keys = store.keys('').filter(isProgress);
  return Object.fromEntries(keys.map((key) => [key, store.read(key)]));
}

/**
 * Adds to what this browser has, and takes nothing away.
 * @param {Record<string, unknown>} records
 */
export function mergeProgress(records) {
  for (const key of Object.keys(records).filter(isProgress)) {
    const other = records[key];
    const [, merge = filledIn] = Object.entries(MERGES).find(([own]) => key.startsWith(own)) ?? [];
    if (other !== null)
      store.update(key, (own) => ((own ?? null) === null ? other : merge(own, other)));
  }
}

/** @param {string} key */
function isProgress(key) {
  return !LEFT_OUT.some((start) => key.startsWith(start));
}

/**
 * An object gains the fields that it lacks, and any other value stays as it is.
 * @param {any} own
 * @param {any} other
 */
function filledIn(own, other) {
  return own.constructor === Object && other.constructor === Object ? { ...other, ...own } : own;
}
