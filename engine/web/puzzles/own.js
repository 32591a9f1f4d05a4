// The user's own puzzles, from files that `taka puzzles` has written. They follow the built-in ones.

import { Archive } from '../archives/archive.js';
import { fileOf } from '../archives/files.js';
import { edits } from '../store/edits.js';
import { store } from '../store/store.js';

/** @import { Puzzle, Tree } from '../engine/types.js' */

export const OWN_PUZZLES = 'own-puzzles';
/** They share the browser's few megabytes with the games. */
const MAX_OWN = 2000;
/** The lengths that `taka puzzles` mines. */
const GOAL_IN = ['2', '3'];

/** @returns {Puzzle[]} */
export function ownPuzzles() {
  const stored = [store.read(OWN_PUZZLES)].flat();
  return stored.filter((it) => typeof it?.start === 'string' && Array.isArray(it.themes));
}

/**
 * The puzzles of some lists in order, with one for each position.
 * @param {Puzzle[][]} lists
 */
export function withoutRepeats(...lists) {
  const seen = new Set();
  return lists.flat().filter((it) => !seen.has(it?.start) && seen.add(it?.start));
}

/**
 * Keeps the puzzles of some files, all of them or none, and gives them.
 * @param {File[]} files
 */
export async function addPuzzles(files) {
  const found = (await Promise.all(files.map(puzzlesIn))).flat();
  const all = withoutRepeats(ownPuzzles(), found);
  if (all.length > MAX_OWN) {
    throw new Error(`the page keeps ${MAX_OWN} puzzles of yours at most: mine fewer with --limit`);
  }
  edits.make('Open your puzzles', { [OWN_PUZZLES]: all });
  return found;
}

export function removePuzzles() {
  edits.make('Remove your puzzles', { [OWN_PUZZLES]: undefined });
}

/** @param {File} file */
async function puzzlesIn(file) {
  const archive = Archive.of(fileOf(file));
  await archive.glance();
  const entries = await archive.games();
  const broken = entries.find((entry) => entry.kind === 'broken');
  if (broken) throw new Error(`“${file.name}” has a broken game: ${broken.fault}`);
  const puzzles = entries.flatMap((entry) => (entry.kind === 'game' ? puzzleOf(entry.game) : []));
  if (puzzles.length > 0) return puzzles;
  throw new Error(`“${file.name}” has no puzzles: mine it with “taka puzzles” into a .tmn file`);
}

/**
 * @param {Tree} game
 * @returns {Puzzle[]} None, if it is an ordinary game.
 */
function puzzleOf({ tags, start, rules, firstPly }) {
  const { GoalIn, Difficulty = '', Themes = '' } = Object.fromEntries(tags);
  if (!GOAL_IN.includes(GoalIn)) return [];
  const [side, themes] = [firstPly % 2 ? 'black' : 'white', Themes.match(/\S+/g) ?? []];
  const difficulty = `yours${Difficulty && `, ${Difficulty}`}`;
  return [
    /** @type {Puzzle} */ ({ start, rules, side, goal_in: Number(GoalIn), difficulty, themes }),
  ];
}
