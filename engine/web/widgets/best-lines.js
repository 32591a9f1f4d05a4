// The engine's best lines, each a button that plays its first turn.

import { button, byId, html } from '../dom.js';
import { forWhite, scoreText } from '../score.js';

/**
 * @import { Info } from '../engine/thinker.js'
 * @import { Color } from '../position.js'
 */

export const LINES = 3;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

export class BestLines {
  /** @type {Info[]} */
  #lines = [];
  #buttons;

  /** @param {(turn: string) => void} onPick */
  constructor(onPick) {
    // Made once: a button that was replaced between press and release would lose the click.
    this.#buttons = Array.from({ length: LINES }, (_, index) =>
      button({ class: 'best-line', hidden: '' }, () => onPick(this.#lines[index].turns[0])),
    );
    byId('best-lines', HTMLElement).append(...this.#buttons);
  }

  /**
   * @param {Info[]} lines
   * @param {Color} mover
   */
  show(lines, mover) {
    this.#lines = lines;
    const [best] = lines;
    const progress = best ? `depth ${best.depth} · ${COMPACT.format(best.nodes)} nodes` : '';
    byId('engine-progress', HTMLElement).textContent = progress;
    this.#buttons.forEach((element, index) => {
      element.hidden = !lines[index];
      if (lines[index]) element.replaceChildren(...wording(lines[index], mover));
    });
  }
}

/**
 * @param {Info} line
 * @param {Color} mover
 */
function wording({ score, turns: [first, ...rest] }, mover) {
  const white = forWhite(score, mover);
  return [
    html('span', { class: `score ${white.value < 0 ? 'black' : 'white'}` }, scoreText(white)),
    html('span', { class: 'turns' }, html('b', {}, first), ' ', rest.join(' ')),
  ];
}
