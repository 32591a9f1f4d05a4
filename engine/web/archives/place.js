// The place in an archive: its search, order, page and game. The address holds all of it.

import { href } from '../router.js';
import { store } from '../store/store.js';
import { matching, sorted } from './search.js';

/**
 * @import { Listed } from './archive.js'
 * @import { Column } from './search.js'
 */

export const PAGE_LENGTH = 50;
const LATEST = 'latest-archive';

/** @type {[Column, string][]} */
export const COLUMNS = [
  ['number', 'No.'],
  ['white', 'White'],
  ['black', 'Black'],
  ['result', 'Result'],
  ['length', 'Turns'],
  ['event', 'Event'],
  ['date', 'Date'],
];

export class ListPlace {
  /**
   * @param {string} id The archive's.
   * @param {URLSearchParams} query
   */
  constructor(id, query) {
    this.id = id;
    this.search = query.get('search') ?? '';
    this.sort = (COLUMNS.find(([column]) => column === query.get('sort')) ?? COLUMNS[0])[0];
    this.isDescending = query.get('order') === 'down';
    this.page = parseInt(query.get('page') ?? '') || 1;
    /** The number of the game that was last opened. */
    this.game = Number(query.get('game')) || undefined;
  }

  /**
   * Where the user last was in any archive, which is where the link to Archives leads.
   * @returns {{id?: string, address?: string, scroll?: number, gameAddress?: string}}
   */
  static get latest() {
    return { ...store.read(LATEST) };
  }

  /** @param {{scroll?: number, gameAddress?: string}} [more] */
  remember(more) {
    store.write(LATEST, { ...ListPlace.latest, id: this.id, address: this.address, ...more });
  }

  /** @param {Listed[]} rows */
  arrange(rows) {
    return sorted(matching(rows, this.search), this.sort, this.isDescending);
  }

  /** The list's. */
  get address() {
    const page = this.page > 1 ? this.page : undefined;
    return href('archives', [this.id], { ...this.#selection, page, game: this.game });
  }

  /** @param {number} number */
  addressOf(number) {
    return href('archives', [this.id, number], this.#selection);
  }

  get #selection() {
    const sort = this.sort === 'number' ? undefined : this.sort;
    return {
      search: this.search || undefined,
      sort,
      order: this.isDescending ? 'down' : undefined,
    };
  }
}
