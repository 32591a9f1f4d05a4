// The table of an archive's games, a page at a time.

import { button, html } from '../dom.js';
import { sentence } from '../notice.js';
import { go, note } from '../router.js';
import { counted } from '../wording.js';
import { Pager } from './pager.js';
import { COLUMNS, PAGE_LENGTH } from './place.js';

/**
 * @import { Archive, Listed } from './archive.js'
 * @import { ListPlace } from './place.js'
 * @import { Column } from './search.js'
 */

export class GameList {
  #archive;
  #search = html('input', {
    type: 'search',
    'aria-label': 'Search the games',
    placeholder: 'Player, event, number, 1-0, draw, white:ann…',
  });
  #count = html('p', { class: 'muted count', role: 'status' });
  #headings = new Map(COLUMNS.map(([column, label]) => [column, this.#heading(column, label)]));
  #body = html('tbody');
  #pager = new Pager((page) => this.#change({ page }));
  #place;
  element = html(
    'div',
    { class: 'stack' },
    this.#search,
    html('div', { class: 'row' }, this.#count, this.#pager.element),
    html(
      'table',
      { class: 'games' },
      html('thead', {}, html('tr', {}, ...this.#headings.values())),
      this.#body,
    ),
  );

  /**
   * @param {Archive} archive
   * @param {ListPlace} place
   */
  constructor(archive, place) {
    this.#archive = archive;
    this.#place = place;
    this.#search.value = place.search;
    this.#search.addEventListener('input', () =>
      this.#change({ search: this.#search.value, page: 1 }),
    );
    this.#search.addEventListener('keydown', ({ key }) => {
      const found = key === 'Enter' ? place.arrange(archive.rows) : [];
      if (found.length === 1) this.#open(found[0]);
    });
    this.draw();
  }

  draw() {
    const place = this.#place;
    const found = place.arrange(this.#archive.rows);
    const pages = Math.max(1, Math.ceil(found.length / PAGE_LENGTH));
    const page = Math.max(1, Math.min(place.page, pages));
    if (this.#archive.isRead) place.page = page;
    const shown = found.slice((page - 1) * PAGE_LENGTH, page * PAGE_LENGTH);
    this.#body.replaceChildren(...shown.map((row) => this.#row(row)));
    this.#count.textContent = this.#countWords(found.length);
    this.#pager.show(page, pages);
    const order = place.isDescending ? 'descending' : 'ascending';
    for (const [column, heading] of this.#headings) {
      heading.ariaSort = column === place.sort ? order : null;
    }
  }

  /** @param {Partial<ListPlace>} changes */
  #change(changes) {
    Object.assign(this.#place, changes);
    this.draw();
    note(this.#place.address);
    this.#place.remember({ scroll: scrollY });
  }

  /**
   * The way Back then leads to the list as it is now, with this game marked.
   * @param {Listed} row
   */
  #open({ number }) {
    this.#change({ game: number });
    go(this.#place.addressOf(number));
  }

  /** @param {number} found */
  #countWords(found) {
    const { rows, isRead } = this.#archive;
    const all = counted(rows.length, 'game');
    if (!isRead) return `Reading… ${all} so far`;
    if (found === 0) return 'No match';
    if (found < rows.length) return `${found.toLocaleString('en')} of ${all}`;
    const broken = rows.filter(({ fault }) => fault).length;
    return broken > 0 ? `${all}, ${broken.toLocaleString('en')} broken` : all;
  }

  /**
   * @param {Column} column
   * @param {string} label
   */
  #heading(column, label) {
    const sortBy = () => {
      const isDescending = this.#place.sort === column && !this.#place.isDescending;
      this.#change({ sort: column, isDescending, page: 1 });
    };
    return html('th', { scope: 'col', class: column }, button({ class: 'quiet' }, sortBy, label));
  }

  /** @param {Listed} row */
  #row(row) {
    const { number, fault } = row;
    const link = html(
      'a',
      { href: this.#place.addressOf(number), 'aria-label': `Game ${number}` },
      `${number}`,
    );
    const cell = (/** @type {Column} */ column) =>
      html('td', { class: column }, cellText(row, column));
    const cells = fault
      ? [html('td', { class: 'fault', colspan: COLUMNS.length - 1 }, faultWords(row))]
      : COLUMNS.slice(1).map(([column]) => cell(column));
    const element = html('tr', {}, html('td', { class: 'number' }, link), ...cells);
    element.ariaCurrent = number === this.#place.game ? 'true' : null;
    element.addEventListener('click', (event) => {
      // Such a click on the link opens another tab.
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#open(row);
    });
    return element;
  }
}

/**
 * @param {Listed} row
 * @param {Column} column
 */
function cellText(row, column) {
  const text = String(row[column]);
  if (column === 'result') return text.replaceAll('1/2', '½');
  return column === 'date' && text.startsWith('?') ? '' : text;
}

/** @param {Listed} row */
function faultWords({ white, black, fault = '' }) {
  const players = white === '?' && black === '?' ? '' : `${white} – ${black}. `;
  return `${players}Broken at ${sentence(fault)}`;
}
