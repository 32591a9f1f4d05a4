// The games of an archive, to search and pick from.

import { button, byId, html, reveal } from '../dom.js';

/** @import { RecordedGame } from '../server.js' */

/** @param {RecordedGame} game */
export function pairing({ tags }) {
  return `${tags.white ?? '?'} – ${tags.black ?? '?'}`;
}

export class GameList {
  #element = byId('games', HTMLElement);
  #search = byId('games-search', HTMLInputElement);
  /** @type {{game: RecordedGame, row: HTMLElement, words: string}[]} */
  #entries = [];
  #onPick;

  /** @param {(game: RecordedGame) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
    this.#search.addEventListener('input', () => this.#filter());
  }

  /** @param {RecordedGame[]} games */
  fill(games) {
    this.#entries = games.map((game) => {
      const words = `${game.number} ${pairing(game)} ${game.tags.result} ${game.tags.event}`;
      return { game, row: this.#row(game), words: words.toLowerCase() };
    });
    this.#element.replaceChildren(...this.#entries.map(({ row }) => row));
    this.#search.value = '';
    this.#search.placeholder =
      games.length === 1 ? '1 game' : `Search ${games.length.toLocaleString('en')} games`;
  }

  /** @param {RecordedGame} current */
  mark(current) {
    this.#element.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const row = this.#entries.find(({ game }) => game === current)?.row;
    row?.setAttribute('aria-current', 'true');
    if (row) reveal(this.#element, row);
  }

  /** @param {number} by How many rows down from the marked one. */
  step(by) {
    const listed = this.#entries.filter(({ row }) => !row.hidden);
    const next = listed[listed.findIndex(({ row }) => row.hasAttribute('aria-current')) + by];
    if (next) this.#onPick(next.game);
  }

  /** @param {RecordedGame} game */
  #row(game) {
    return button(
      { class: 'game', tabindex: -1 },
      () => this.#onPick(game),
      html('span', { class: 'number' }, String(game.number)),
      html('span', { class: 'names' }, pairing(game)),
      html('span', { class: 'number' }, `${game.turns.length} turns`),
      html('span', { class: 'result' }, game.tags.result ?? '*'),
    );
  }

  #filter() {
    const wanted = this.#search.value.toLowerCase().split(/\s+/);
    for (const { row, words } of this.#entries)
      row.hidden = !wanted.every((word) => words.includes(word));
  }
}
