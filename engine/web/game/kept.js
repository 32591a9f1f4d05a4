// A game on show, and the ways to change it. Each change is a step in the history of edits.

import { inform, warn } from '../notice.js';
import { href, note, refresh, withQuery } from '../router.js';
import { edits } from '../store/edits.js';
import { store } from '../store/store.js';
import { GAME, PLACE, randomId, recordOf, stamped, sweep } from './records.js';
import { titleOf } from './titles.js';
import { GameTree } from './tree.js';

/** @import { GameRecord, Place } from './records.js' */

const NOT_KEPT = 'this game is not kept in this browser. To send a game, use “Link to game”';
const DELETED = 'This game was deleted in another tab. It is kept again if you change it.';

export class KeptGame {
  #record;
  /** @type {string | undefined} The address of a game that is not in the store. */
  #home;

  /**
   * @param {string} id
   * @param {GameRecord} record
   */
  constructor(id, record) {
    this.id = id;
    this.#record = record;
    this.name = record.name;
    this.terms = structuredClone(record.terms);
    this.source = record.source;
    this.tree = Object.assign(new GameTree(record.tree), { isPlayed: Boolean(record.terms) });
  }

  /**
   * A game that is stored only once it is changed, and until then lives at an address.
   * @param {GameRecord} record
   * @param {string} home
   */
  static unstored(record, home) {
    const game = new KeptGame(randomId(), record);
    game.#home = home;
    return game;
  }

  /**
   * Stores a game. One that is listed is a step to undo.
   * @param {GameRecord} record
   */
  static create(record) {
    sweep();
    const game = new KeptGame(randomId(), stamped(record));
    const records = { [GAME + game.id]: game.#record };
    if (record.isListed) edits.make(`Add “${game.title}”`, records, { from: href('games') });
    else store.write(GAME + game.id, game.#record);
    return game;
  }

  /** @param {string | undefined} id */
  static find(id) {
    const record = recordOf(id);
    return id && record ? new KeptGame(id, record) : undefined;
  }

  /**
   * A game that is missing is shown as soon as another tab brings it back.
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static open(id, signal) {
    const game = KeptGame.find(id);
    if (game) return game;
    store.watch(GAME + id, refresh, signal);
    throw new Error(NOT_KEPT);
  }

  /**
   * Shows the view afresh whenever another tab changes the game.
   * @param {AbortSignal} signal
   */
  follow(signal) {
    let retract = () => {};
    const onChange = (/** @type {string} */ key) => {
      if (key !== GAME + this.id) return;
      retract();
      if (this.isStale) refresh();
      else if (!store.text(key)) retract = warn(DELETED);
    };
    store.watch(GAME, onChange, signal);
    signal.addEventListener('abort', () => retract());
  }

  get isStored() {
    return this.#home === undefined;
  }

  /** @param {string} [at] A place in the game. */
  address(at) {
    return withQuery(this.#home ?? href('analyse', [this.id]), { at });
  }

  get changed() {
    return new Date(this.#record.changed ?? 0);
  }

  get title() {
    return titleOf(this);
  }

  get isInPlay() {
    return this.terms !== undefined && !this.tree.outcome;
  }

  get isCopy() {
    return Boolean(this.source && this.#record.isListed);
  }

  /** Whether another tab has saved the game since this one read it. */
  get isStale() {
    const stored = recordOf(this.id);
    return stored !== undefined && stored.revision !== this.#record.revision;
  }

  /** @returns {Place} */
  get place() {
    return { ...store.read(PLACE + this.id) };
  }

  /** @param {Place} changes */
  remember(changes) {
    if (this.isStored) store.write(PLACE + this.id, { ...this.place, ...changes });
  }

  /**
   * Changes turns or notes in analysis. What was played here stays as it was played: the change
   * goes into a copy if the game is over, or if it would move the main line of one in play.
   * @param {string} label
   * @param {() => unknown} change
   * @param {string} [group] As the history of edits takes it.
   */
  edit(label, change, group) {
    const [end, wasInPlay] = [this.tree.root.end, this.isInPlay];
    const isForbidden = () => Boolean(this.terms) && (!wasInPlay || this.tree.root.end !== end);
    this.#step(label, change, isForbidden, group);
  }

  /**
   * Changes the game itself: by playing it, or by giving it a name, tags or a review.
   * @param {string} label
   * @param {() => unknown} change
   */
  amend(label, change) {
    this.#step(label, change, () => false);
  }

  /**
   * Makes a change that is no step of the user's, such as a bot's turn.
   * @param {() => unknown} change
   */
  advance(change) {
    if (this.isStale) return refresh();
    change();
    edits.follow(GAME + this.id, this.#saved());
  }

  remove() {
    edits.make(`Delete “${this.title}”`, { [GAME + this.id]: undefined });
  }

  /**
   * @param {string} label
   * @param {() => unknown} change
   * @param {() => boolean} needsCopy Asked after the change.
   * @param {string} [group]
   */
  #step(label, change, needsCopy, group) {
    const [from, before, { title, name }] = [location.hash, JSON.stringify(this.#contents), this];
    change();
    if (JSON.stringify(this.#contents) === before) return;
    const isArchived = this.source && !this.isCopy;
    if (isArchived || needsCopy())
      this.#becomeCopy(title, this.name === name ? undefined : this.name);
    else if (this.isStale) this.#branchOff();
    else if (!this.isStored) this.#moveTo(this.id, {});
    edits.make(label, { [GAME + this.id]: this.#saved() }, { from, group });
  }

  get #contents() {
    const { tree, name, terms, source } = this;
    return { tree: tree.toData(), name, terms: structuredClone(terms), source };
  }

  #saved() {
    return (this.#record = stamped({ ...this.#contents, isListed: true }));
  }

  /**
   * @param {string} title The original's.
   * @param {string | undefined} name One that the user has just given.
   */
  #becomeCopy(title, name) {
    this.source = { label: this.source?.label ?? title, href: this.address() };
    this.name = name ?? `Copy of ${title}`;
    this.terms = undefined;
    this.tree.isPlayed = false;
    this.#moveTo(randomId(), { push: true });
    inform('Your change went into a copy. The original is as it was.');
  }

  /**
   * @param {string} id
   * @param {{push?: boolean}} how
   */
  #moveTo(id, how) {
    const { at, nearSide } = this.place;
    [this.id, this.#home] = [id, undefined];
    this.remember({ at, nearSide });
    note(this.address(at), how);
  }

  /** Saving would overwrite another tab's work. */
  #branchOff() {
    const { id, place, title } = this;
    this.id = randomId();
    this.name = `Copy of ${title}`;
    this.remember(place);
    note(location.hash.replace(id, this.id));
    inform('This game was changed in another tab, so your change went into a copy of it.');
  }
}
