// The library's game inside a `Game`. It is kept apart so that the public types never name the glue.
// The glue's types need a newer TypeScript library than a user's project may have.

/** @import { Game } from './game.js' */
/** @import * as wasm from './wasm/taka.js' */

/** A plain property, since a private field cannot be reached through a framework's proxy. */
const INNER = Symbol('inner');

/**
 * @param {Game} game
 * @returns {wasm.Game}
 */
export function inner(game) {
  if (!(INNER in Object(game))) throw new TypeError('expected a Game');
  const made = Reflect.get(game, INNER);
  if (!made) throw new Error('the game has been freed');
  return made;
}

/**
 * Frees the library's game, unless that is done.
 * @param {Game} game
 */
export function release(game) {
  Reflect.get(game, INNER)?.free();
  Reflect.set(game, INNER, undefined);
}

/**
 * Puts a game of the library's into a `Game` that has none yet.
 * @param {Game} game
 * @param {wasm.Game} made
 */
export function hold(game, made) {
  return Object.defineProperty(game, INNER, { value: made, writable: true });
}
