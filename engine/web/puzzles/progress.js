// Which puzzles are solved, and how far the others have got. A puzzle goes by its position, so
// progress outlasts a change in the set or its order.

import { keepStorage } from '../store/persistence.js';
import { store } from '../store/store.js';

const PREFIX = 'puzzle:';
const LATEST = 'latest-puzzle';
/** Where solved positions were kept, one to a line, before the store had a version. */
const LEGACY_SOLVED = 'taka-solved-puzzles';
const FILE_FORMAT = 'taka-puzzles 1';

export const progress = {
  /** @returns {Set<string>} */
  solved() {
    progress.adoptLegacy();
    const own = store.keys(PREFIX).filter((key) => store.read(key)?.isSolved);
    return new Set(own.map((key) => key.slice(PREFIX.length)));
  },

  /** Gives a record to each puzzle that was solved before the store had a version. */
  adoptLegacy() {
    for (const start of store.legacy(LEGACY_SOLVED)?.split('\n').filter(Boolean) ?? []) {
      const own = store.read(PREFIX + start);
      if (!own?.isSolved) store.write(PREFIX + start, { ...own, isSolved: true });
    }
  },

  /** @param {string} start */
  markSolved(start) {
    store.write(PREFIX + start, { isSolved: true });
    keepStorage();
  },

  /**
   * The right turns so far, with their answers.
   * @param {string} start
   * @returns {string[]}
   */
  turnsOf(start) {
    return store.read(PREFIX + start)?.turns ?? [];
  },

  /**
   * @param {string} start
   * @param {string[]} turns
   */
  keepTurns(start, turns) {
    store.update(PREFIX + start, (old) => ({ ...old, turns }));
  },

  /** @returns {string | undefined} The puzzle that was last on show. */
  get latest() {
    return store.read(LATEST);
  },

  set latest(start) {
    store.write(LATEST, start);
  },

  /**
   * @param {() => void} onChange Called when another tab gets on with a puzzle.
   * @param {AbortSignal} signal
   */
  watch(onChange, signal) {
    store.watch(PREFIX, onChange, signal);
  },

  toFile() {
    return `${JSON.stringify({ format: FILE_FORMAT, solved: [...progress.solved()] }, null, 2)}\n`;
  },

  /**
   * @param {string} text What `toFile` gave.
   * @returns {unknown[] | undefined} The solved positions, unless it is some other text.
   */
  readFile(text) {
    try {
      const { format, solved } = JSON.parse(text);
      return format === FILE_FORMAT && Array.isArray(solved) ? solved : undefined;
    } catch {
      return undefined;
    }
  },
};
