// A game's turns in numbered pairs.

import { button, byId, html, reveal } from '../dom.js';

/** @import { Position } from '../position.js' */

export class TurnList {
  #element;
  #onPick;

  /**
   * @param {string} id
   * @param {(ply: number) => void} [onPick] Given the number of turns up to the one clicked.
   */
  constructor(id, onPick) {
    this.#element = byId(id, HTMLElement);
    this.#onPick = onPick;
  }

  /**
   * @param {Position} start
   * @param {string[]} turns
   * @param {number} ply The number of turns played in the position on show.
   */
  show(start, turns, ply) {
    const cells = turns.map((turn, index) => this.#cell(turn, index + 1));
    const current = cells[ply - 1];
    current?.setAttribute('aria-current', 'step');
    if (start.side === 'black' && turns.length > 0)
      cells.unshift(html('span', { class: 'gap' }, '…'));
    const rows = document.createDocumentFragment();
    for (let index = 0; index < cells.length; index += 2) {
      const number = html('span', { class: 'number' }, String(start.move + index / 2));
      rows.append(html('li', {}, number, ...cells.slice(index, index + 2)));
    }
    this.#element.replaceChildren(rows);
    if (current) reveal(this.#element, current);
    else this.#element.scrollTop = 0;
  }

  /**
   * @param {string} turn
   * @param {number} ply
   * @returns {HTMLElement}
   */
  #cell(turn, ply) {
    const onPick = this.#onPick;
    if (!onPick) return html('span', { class: 'turn' }, turn);
    return button({ class: 'turn', tabindex: -1 }, () => onPick(ply), turn);
  }
}
