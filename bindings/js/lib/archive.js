// Games in TMN, read and written.

import { bytes, refuseUnknown, text } from './arguments.js';
import { Game } from './game.js';
import { hold, inner } from './inner.js';
import { requireInit } from './load.js';
import * as wasm from './wasm/taka.js';

/**
 * The TMN that each record was made from. Records are kept as text, so that a large archive does
 * not fill WebAssembly's memory, which never shrinks.
 */
const SOURCE = Symbol('source');

/** A game with its tags. One that was read keeps its comments and variations when it is written. */
export class GameRecord {
  /**
   * The tags, which may be changed. `Rules` and `FEN` belong to the game, and are written even if
   * they are taken out.
   * @type {Record<string, string>}
   */
  tags = {};
  /**
   * The main line, in canonical TMN.
   * @type {readonly string[]}
   * @readonly
   */
  turns = [];
  /**
   * What the reader doubted or mended, each with its line.
   * @type {readonly string[]}
   * @readonly
   */
  warnings = [];

  /**
   * @param {Game} game
   * @param {Record<string, string | number | null | undefined>} [tags] Added to those that follow
   *   from the game. One that is `null` or `undefined` is left out.
   */
  constructor(game, tags = {}) {
    fill(this, new wasm.Record(inner(game)));
    Object.assign(this.tags, Object.fromEntries(tagPairs(tags)));
  }

  /** The game at its last turn. */
  game() {
    return withSource(this, (record) => hold(Object.create(Game.prototype), record.game()));
  }

  /** The record in canonical TMN. It throws if the tags contradict the turns. */
  toString() {
    const tags = JSON.stringify(tagPairs(this.tags));
    return withSource(this, (record) => record.write(tags));
  }
}

/** @param {Record<string, unknown>} tags */
function tagPairs(tags) {
  if (Object(tags) !== tags || Symbol.iterator in tags) {
    throw new TypeError('tags must be an object of names and values');
  }
  const given = Object.entries(tags).filter(([, value]) => value !== undefined && value !== null);
  return given.map(([name, value]) => [name, String(value)]);
}

/**
 * Reads the games of an archive one by one, as `taka check` does.
 * @param {string | ArrayBuffer | ArrayBufferView} archive Text, or a file's bytes, gzipped or not.
 * @param {object} [options]
 * @param {string} [options.rules] The rule set of games whose `Rules` tag is missing or names none.
 * @param {string} [options.encoding] The code page of bytes that are not UTF-8.
 * @param {(error: Error) => void} [options.onError] Hears of each bad game, which is then skipped.
 *   Without it the first bad game throws.
 * @returns {Generator<GameRecord, void, undefined>}
 */
export function* readGames(archive, options = {}) {
  requireInit();
  refuseUnknown(options, ['rules', 'encoding', 'onError']);
  const reader = open(archive, options.rules, options.encoding);
  try {
    for (let read; (read = nextGood(reader, options.onError));) {
      yield fill(Object.create(GameRecord.prototype), read);
    }
  } finally {
    reader.free();
  }
}

/**
 * An archive of these games, or of this one, in canonical TMN.
 * @param {Iterable<GameRecord | Game> | GameRecord | Game} games
 */
export function writeGames(games) {
  const write = (/** @type {GameRecord | Game} */ game) =>
    String(game instanceof GameRecord ? game : new GameRecord(game));
  if (games instanceof GameRecord || games instanceof Game) return write(games);
  return [...games].map(write).join('');
}

/**
 * @param {string | ArrayBuffer | ArrayBufferView} archive
 * @param {string} [rules]
 */
function open(archive, rules, encoding = 'utf-8') {
  const isText = typeof archive === 'string';
  const input = isText ? new TextEncoder().encode(archive) : bytes(archive, 'an archive');
  return new wasm.Reader(
    input,
    rules === undefined ? undefined : text(rules, 'rules'),
    isText ? 'utf-8' : text(encoding, 'encoding'),
  );
}

/**
 * @param {wasm.Reader} reader
 * @param {(error: Error) => void} [onError]
 */
function nextGood(reader, onError) {
  for (;;) {
    try {
      return reader.read();
    } catch (error) {
      if (!onError || error instanceof WebAssembly.RuntimeError) throw error;
      onError(/** @type {Error} */ (error));
    }
  }
}

/**
 * Copies what WebAssembly holds into `record`, and frees it.
 * @param {GameRecord} record
 * @param {wasm.Record} read
 */
function fill(record, read) {
  const tags = Object.fromEntries(JSON.parse(read.tags()));
  Object.assign(record, { tags, turns: Object.freeze(read.turns()), warnings: read.warnings() });
  Object.defineProperty(record, SOURCE, { value: read.text() });
  read.free();
  return record;
}

/**
 * @template T
 * @param {GameRecord} record
 * @param {(read: wasm.Record) => T} use
 */
function withSource(record, use) {
  const reader = open(Reflect.get(record, SOURCE));
  const read = /** @type {wasm.Record} */ (reader.read());
  try {
    return use(read);
  } finally {
    read.free();
    reader.free();
  }
}
