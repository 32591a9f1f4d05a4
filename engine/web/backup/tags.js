// A backup is a TMN archive of the user's games, with two tags for what TMN has no place for.
//
// Each game has a `BoardGame` tag, and the last has `BoardProgress` too. Both hold JSON in base64,
// which no reader of TMN will change.

import { fromBase64, toBase64 } from '../base64.js';

/**
 * @import { TreeNode } from '../engine/types.js'
 * @import { GameRecord, Place } from '../game/records.js'
 */

/**
 * `takenBack` has the turns of a game that is back at its start, which TMN cannot hold.
 * @typedef {Omit<GameRecord, 'tree'> & {id: string, place: Place, takenBack?: TreeNode[]}} Filing
 */

export const GAME_TAG = 'BoardGame';
export const PROGRESS_TAG = 'BoardProgress';

/** @param {unknown} value */
export function encoded(value) {
  return toBase64(new TextEncoder().encode(JSON.stringify(value)));
}

/**
 * @param {string} text
 * @returns {any} Undefined unless it is an object.
 */
export function decoded(text) {
  try {
    const value = JSON.parse(new TextDecoder().decode(fromBase64(text)));
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}
