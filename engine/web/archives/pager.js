// Goes to any page of a list.

import { html, iconButton, repeatable } from '../dom.js';

export class Pager {
  #page = 1;
  #pages = 1;
  #number = html('input', { type: 'number', min: 1, 'aria-label': 'Page' });
  #total = html('span', { class: 'muted' });
  #back;
  #forth;

  /** @param {(page: number) => void} goTo */
  constructor(goTo) {
    /** @type {(icon: Parameters<typeof iconButton>[0], label: string, to: () => number) => HTMLElement} */
    const step = (icon, label, to) => repeatable(iconButton(icon, label, () => goTo(to())));
    this.#back = [
      step('first', 'First page', () => 1),
      step('previous', 'Previous page', () => this.#page - 1),
    ];
    this.#forth = [
      step('next', 'Next page', () => this.#page + 1),
      step('last', 'Last page', () => this.#pages),
    ];
    this.#number.addEventListener('change', () => goTo(parseInt(this.#number.value) || 1));
    const parts = [...this.#back, this.#number, this.#total, ...this.#forth];
    this.element = html('div', { class: 'row pager' }, ...parts);
  }

  /**
   * @param {number} page
   * @param {number} pages
   */
  show(page, pages) {
    [this.#page, this.#pages] = [page, pages];
    Object.assign(this.#number, { value: page, max: pages });
    this.#total.textContent = `of ${pages}`;
    this.element.hidden = pages === 1;
    for (const each of this.#back) each.ariaDisabled = String(page === 1);
    for (const each of this.#forth) each.ariaDisabled = String(page === pages);
  }
}
