// The games in the store. Each has a record for its turns, and a small one for the user's place.

import { inform } from '../notice.js';
import { note } from '../router.js';
import { keepStorage } from '../store/persistence.js';
import { store } from '../store/store.js';
import { GameTree } from './tree.js';

/** @import { Color, Tree } from '../engine/types.js' */

/**
 * @typedef {object} Source Where a game was opened from.
 * @property {string} key The same each time that this game is opened.
 * @property {string} label
 * @property {string} [href]
 * @property {string} [previous]
 * @property {string} [next]
 *
 * @typedef {object} Terms What was agreed for a game that is played here.
 * @property {Record<Color, number | null>} bots Each side's level, or null for a person.
 * @property {number} seed
 * @property {{initial: number, increment: number}} [clock] In milliseconds.
 *
 * @typedef {object} GameRecord
 * @property {Tree} tree
 * @property {string} [revision] Changes with every save.
 * @property {number} [changed] When it was last saved or opened.
 * @property {boolean} [isListed] Whether it holds work of the user's, and so is kept for good.
 * @property {string} [name]
 * @property {Terms} [terms]
 * @property {Source} [source]
 *
 * @typedef {object} Place
 * @property {string} [at] As `GameTree.placeOf` gives it.
 * @property {Color} [nearSide]
 * @property {boolean} [isPaused]
 * @property {Record<Color, number>} [timeLeft]
 */

const GAME = 'game:';
const PLACE = 'place:';
/** How many games to keep of those that were only looked at. */
const MAX_UNLISTED = 20;

export class KeptGame {
  #record;

  /**
   * @param {string} id
   * @param {GameRecord} record
   */
  constructor(id, record) {
    this.id = id;
    this.#record = record;
    this.name = record.name;
    this.terms = record.terms;
    this.source = record.source;
    this.tree = this.#grow(record.tree);
  }

  /** @param {GameRecord} record */
  static create(record) {
    const unlisted = records().filter(([, { isListed }]) => !isListed);
    for (const [id] of unlisted.slice(MAX_UNLISTED)) forget(id);
    const game = new KeptGame(randomId(), record);
    game.#write();
    return game;
  }

  /** @param {string | undefined} id */
  static find(id) {
    const record = store.read(GAME + id);
    return id && isRecord(record) ? new KeptGame(id, record) : undefined;
  }

  /** @param {string} id */
  static open(id) {
    const game = KeptGame.find(id);
    if (game) return game;
    throw new Error('this game is not kept in this browser. To send a game, use “Link to game”');
  }

  /** @param {Source} source */
  static from(source) {
    const found = records().find(([, record]) => record.source?.key === source.key);
    if (!found) return undefined;
    const game = new KeptGame(found[0], { ...found[1], source });
    game.#write();
    return game;
  }

  /** The user's games, the latest first. */
  static listed() {
    const listed = records().filter(([, { isListed }]) => isListed);
    return listed.map(([id, record]) => new KeptGame(id, record));
  }

  /**
   * @param {string} id An empty one stands for all games.
   * @param {() => void} onChange Called when another tab changes the game.
   * @param {AbortSignal} signal
   */
  static watch(id, onChange, signal) {
    store.watch(GAME + id, onChange, signal);
  }

  get changed() {
    return new Date(this.#record.changed ?? 0);
  }

  get title() {
    const [white, black] = [this.tree.tag('White'), this.tree.tag('Black')];
    if (white || black) return `${white ?? 'White'} – ${black ?? 'Black'}`;
    return this.tree.tag('Event') ?? this.name ?? 'Analysis';
  }

  /** Whether another tab has saved the game since this one read it. */
  get isStale() {
    const stored = store.read(GAME + this.id);
    return isRecord(stored) && stored.revision !== this.#record.revision;
  }

  /** @returns {Place} */
  get place() {
    return { ...store.read(PLACE + this.id) };
  }

  /** @param {Place} changes */
  remember(changes) {
    store.write(PLACE + this.id, { ...this.place, ...changes });
  }

  /** Saves the tree: as a copy, if it would otherwise overwrite another tab's work. */
  save() {
    if (this.isStale) this.#becomeCopy();
    this.#record = { ...this.#record, tree: this.tree.toData(), isListed: true };
    this.#write();
    keepStorage();
  }

  /** @param {Tree} data What `tree.toData` gave earlier. */
  restore(data) {
    this.tree = this.#grow(data);
    this.save();
  }

  /** @returns {() => void} Brings the game back. */
  remove() {
    const { place } = this;
    forget(this.id);
    return () => {
      store.write(GAME + this.id, this.#record);
      this.remember(place);
    };
  }

  /** @param {Tree} data */
  #grow(data) {
    return Object.assign(new GameTree(data), { isPlayed: this.terms !== undefined });
  }

  #becomeCopy() {
    const { id: original, place } = this;
    this.id = randomId();
    this.#record = { ...this.#record, source: undefined };
    this.remember(place);
    note(location.hash.replace(original, this.id));
    inform('This game was changed in another tab, so your change went into a copy of it.');
  }

  #write() {
    this.#record = { ...this.#record, revision: randomId(), changed: Date.now() };
    store.write(GAME + this.id, this.#record);
  }
}

/** @returns {[string, GameRecord][]} The latest first. */
function records() {
  /** @type {[string, GameRecord][]} */
  const all = store.keys(GAME).map((key) => [key.slice(GAME.length), store.read(key)]);
  return all
    .filter(([, record]) => isRecord(record))
    .sort(([, one], [, other]) => (other.changed ?? 0) - (one.changed ?? 0));
}

/**
 * @param {any} value
 * @returns {value is GameRecord}
 */
function isRecord(value) {
  const { tags, start, comments, nodes } = value?.tree ?? {};
  /** @type {(node: any, index: number) => boolean} */
  const isAttached = (node, index) => node?.parent >= 0 && node.parent <= index;
  const isWhole = typeof start === 'string' && [tags, comments, nodes].every(Array.isArray);
  return isWhole && tags.every(Array.isArray) && nodes.every(isAttached);
}

/** @param {string} id */
function forget(id) {
  store.remove(GAME + id);
  store.remove(PLACE + id);
}

function randomId() {
  const [number] = crypto.getRandomValues(new BigUint64Array(1));
  return number.toString(36);
}
