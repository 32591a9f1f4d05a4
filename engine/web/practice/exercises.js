// The mistakes that the user has failed to put right, kept to be tried again on another day.

import { keepStorage } from '../store/persistence.js';
import { store } from '../store/store.js';

/** @import { Line } from '../engine/types.js' */

/**
 * A position in which a mistake was made. It stands alone, so it outlasts its game.
 * @typedef {object} Exercise
 * @property {Line} line
 * @property {string} played
 * @property {string} [better]
 * @property {string} reason
 *
 * @typedef {Exercise & {due: number}} Kept
 */

export const EXERCISE = 'exercise:';

/** @returns {Kept[]} Those that are not yet put right, the longest due first. */
export function keptExercises() {
  const records = store.keys(EXERCISE).map((key) => store.read(key));
  const open = records.filter((it) => Array.isArray(it?.line?.turns) && Number.isFinite(it.due));
  return open.sort((one, other) => one.due - other.due);
}

/** @param {Kept} exercise */
export function isDue({ due }) {
  return due <= Date.now();
}

/**
 * Makes it due when the next day begins.
 * @param {string} position
 * @param {Exercise} exercise
 */
export function keepExercise(position, { line, played, better, reason }) {
  const due = new Date().setHours(24, 0, 0, 0);
  store.write(EXERCISE + position, { line, played, better, reason, due, changed: Date.now() });
  keepStorage();
}

/**
 * A trace stays, so that an older backup does not bring it back.
 * @param {string} position
 */
export function retireExercise(position) {
  if (store.text(EXERCISE + position)) store.write(EXERCISE + position, { changed: Date.now() });
}
