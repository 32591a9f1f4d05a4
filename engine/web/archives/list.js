// The table of an archive's games, a page at a time. The address holds its search, order and page.

import { button, html, iconButton } from '../dom.js';
import { sentence } from '../notice.js';
import { go, href, note } from '../router.js';
import { counted } from '../wording.js';
import { matching, sorted } from './search.js';

/**
 * @import { Archive, Listed } from './archive.js'
 * @import { Column } from './search.js'
 */

const PAGE_LENGTH = 50;

/** @type {[Column, string][]} */
const COLUMNS = [
  ['number', 'No.'],
  ['white', 'White'],
  ['black', 'Black'],
  ['result', 'Result'],
  ['length', 'Turns'],
  ['event', 'Event'],
  ['date', 'Date'],
];

export class GameList {
  #archive;
  #search = html('input', {
    type: 'search',
    'aria-label': 'Search the games',
    placeholder: 'Player, event, number, 1-0, draw, broken…',
  });
  #count = html('p', { class: 'muted count', role: 'status' });
  #headings = new Map(COLUMNS.map(([column, label]) => [column, this.#heading(column, label)]));
  #body = html('tbody');
  #pageName = html('span', { class: 'muted' });
  #previous = iconButton('previous', 'Previous page', () =>
    this.#change({ page: this.#view.page - 1 }),
  );
  #next = iconButton('next', 'Next page', () => this.#change({ page: this.#view.page + 1 }));
  #pager = html('div', { class: 'row pager' }, this.#previous, this.#pageName, this.#next);
  /** @type {{sort: Column, isDescending: boolean, page: number}} */
  #view;
  element = html(
    'div',
    { class: 'stack' },
    this.#search,
    html('div', { class: 'row' }, this.#count, this.#pager),
    html(
      'table',
      { class: 'games' },
      html('thead', {}, html('tr', {}, ...this.#headings.values())),
      this.#body,
    ),
  );

  /**
   * @param {Archive} archive
   * @param {URLSearchParams} query
   */
  constructor(archive, query) {
    this.#archive = archive;
    const [sort] = COLUMNS.find(([column]) => column === query.get('sort')) ?? COLUMNS[0];
    const page = parseInt(query.get('page') ?? '') || 1;
    this.#view = { sort, isDescending: query.get('order') === 'down', page };
    this.#search.value = query.get('search') ?? '';
    this.#search.addEventListener('input', () => this.#change({ page: 1 }));
    this.#search.addEventListener('keydown', ({ key }) => {
      const found = key === 'Enter' ? this.#found() : [];
      if (found.length === 1) go(this.#addressOf(found[0]));
    });
    this.draw();
  }

  draw() {
    const { sort, isDescending } = this.#view;
    const found = sorted(this.#found(), sort, isDescending);
    const pages = Math.max(1, Math.ceil(found.length / PAGE_LENGTH));
    const page = Math.max(1, Math.min(this.#view.page, pages));
    if (this.#archive.isRead) this.#view.page = page;
    const shown = found.slice((page - 1) * PAGE_LENGTH, page * PAGE_LENGTH);
    this.#body.replaceChildren(...shown.map((row) => this.#row(row)));
    this.#count.textContent = this.#countWords(found.length);
    this.#pageName.textContent = `${page} / ${pages}`;
    this.#pager.hidden = pages === 1;
    this.#previous.ariaDisabled = String(page === 1);
    this.#next.ariaDisabled = String(page === pages);
    for (const [column, heading] of this.#headings) {
      heading.ariaSort = column !== sort ? null : isDescending ? 'descending' : 'ascending';
    }
  }

  #found() {
    return matching(this.#archive.rows, this.#search.value);
  }

  /** @param {{sort?: Column, isDescending?: boolean, page?: number}} changes */
  #change(changes) {
    Object.assign(this.#view, changes);
    this.draw();
    const { sort, isDescending, page } = this.#view;
    const search = this.#search.value || undefined;
    const order = isDescending ? 'down' : undefined;
    note(href('archives', [this.#archive.id], { search, sort, order, page }));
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
      const isDescending = this.#view.sort === column && !this.#view.isDescending;
      this.#change({ sort: column, isDescending, page: 1 });
    };
    return html('th', { scope: 'col', class: column }, button({ class: 'quiet' }, sortBy, label));
  }

  /** @param {Listed} row */
  #row(row) {
    const { number, fault } = row;
    const link = html(
      'a',
      { href: this.#addressOf(row), 'aria-label': `Game ${number}` },
      `${number}`,
    );
    const cell = (/** @type {Column} */ column) =>
      html('td', { class: column }, cellText(row, column));
    const cells = fault
      ? [html('td', { class: 'fault', colspan: COLUMNS.length - 1 }, faultWords(row))]
      : COLUMNS.slice(1).map(([column]) => cell(column));
    const element = html('tr', {}, html('td', { class: 'number' }, link), ...cells);
    element.addEventListener('click', ({ target }) => target !== link && link.click());
    return element;
  }

  /** @param {Listed} row */
  #addressOf({ number }) {
    return href('archives', [this.#archive.id, number]);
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
