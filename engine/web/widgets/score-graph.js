// A game's scores from first turn to last. White's lead rises from the middle.

import { byId, svg } from '../dom.js';
import { whiteShare } from '../score.js';

/** @import { Score } from '../score.js' */

/** The drawing is this many units each way, and is stretched to fit. */
const SIZE = 100;

export class ScoreGraph {
  #element;
  #turns = 0;

  /**
   * @param {string} id
   * @param {(ply: number) => void} onPick
   */
  constructor(id, onPick) {
    this.#element = byId(id, SVGSVGElement);
    this.#element.setAttribute('viewBox', `0 0 ${SIZE} ${SIZE}`);
    this.#element.addEventListener('click', ({ clientX }) => {
      const { left, width } = this.#element.getBoundingClientRect();
      onPick(((clientX - left) / width) * this.#turns);
    });
  }

  /**
   * @param {(Score | undefined)[]} scores For the position before each turn.
   * @param {number} ply
   */
  show(scores, ply) {
    this.#turns = scores.length;
    const x = (/** @type {number} */ turns) => (SIZE * turns) / Math.max(scores.length, 1);
    const points = scores.flatMap((score, index) =>
      score ? { x: x(index), y: SIZE * (1 - whiteShare(score)) } : [],
    );
    const curve = points.map((point) => `L${point.x} ${point.y}`).join('');
    const end = scores.at(-1) ? SIZE : (points.at(-1)?.x ?? 0);
    this.#element.replaceChildren(
      svg('path', { class: 'lead', d: `M0 ${SIZE}V${SIZE / 2}${curve}H${end}V${SIZE}z` }),
      svg('path', { class: 'even', d: `M0 ${SIZE / 2}H${SIZE}` }),
      svg('path', { class: 'cursor', d: `M${x(ply)} 0V${SIZE}` }),
    );
    this.#element.dataset.scored = String(points.length);
  }
}
