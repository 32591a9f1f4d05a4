// The graph of White's winning chances over a game. Turns without a score are left blank.

import { svg } from '../dom.js';
import { CERTAIN } from '../engine/score.js';

/** @typedef {{chance?: number, tone?: string}} Point For the position after a turn. */

const WIDTH = 320;
const HEIGHT = 96;
/** Keeps a dot whole at the edges. */
const MARGIN = 5;
const DOT_RADIUS = 3.5;

export class Graph {
  #curves = svg('g');
  #dots = svg('g');
  #cursor = svg('line', { class: 'cursor', y2: HEIGHT });
  #length = 0;
  element = svg(
    'svg',
    { class: 'graph', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img' },
    svg('title', {}, 'White’s winning chances, turn by turn'),
    this.#curves,
    svg('path', { class: 'level', d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    this.#cursor,
    this.#dots,
  );

  /** @param {(depth: number) => void} onPick */
  constructor(onPick) {
    this.element.addEventListener('click', ({ clientX }) => {
      const { left, width } = this.element.getBoundingClientRect();
      const share = (((clientX - left) / width) * WIDTH - MARGIN) / (WIDTH - 2 * MARGIN);
      onPick(Math.max(0, Math.min(this.#length, Math.round(share * this.#length))));
    });
  }

  /** @param {Point[]} points One for each turn. */
  draw(points) {
    this.#length = points.length;
    const placed = points.map(({ chance, tone }, index) =>
      chance === undefined ? undefined : { x: this.#x(index + 1), y: heightOf(chance), tone },
    );
    const start = placed[0] && { ...placed[0], x: 0 };
    const last = placed.at(-1);
    this.#curves.replaceChildren(
      ...stretches([start, ...placed, last && { ...last, x: WIDTH }]).flatMap(areas),
    );
    this.#dots.replaceChildren(
      ...placed.flatMap((at) =>
        at?.tone ? svg('circle', { class: at.tone, cx: at.x, cy: at.y, r: DOT_RADIUS }) : [],
      ),
    );
  }

  /** @param {number} depth The number of turns played. */
  mark(depth) {
    this.#cursor.setAttribute('transform', `translate(${this.#x(depth)})`);
  }

  /** @param {number} depth */
  #x(depth) {
    return MARGIN + ((WIDTH - 2 * MARGIN) * depth) / Math.max(1, this.#length);
  }
}

/** @param {number} chance */
function heightOf(chance) {
  return MARGIN + (HEIGHT - 2 * MARGIN) * (1 - chance / CERTAIN);
}

/**
 * The runs of points between the gaps.
 * @template T
 * @param {(T | undefined)[]} points
 */
function stretches(points) {
  /** @type {T[][]} */
  const runs = [[]];
  for (const point of points) {
    if (point) runs[runs.length - 1].push(point);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

/**
 * White's share lies under the curve, and Black's over it.
 * @param {{x: number, y: number}[]} run
 */
function areas(run) {
  const curve = `M${run.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  const area = (/** @type {string} */ side, /** @type {number} */ edge) =>
    svg('path', { class: side, d: `${curve}V${edge}H${run[0].x}z` });
  return [area('black', 0), area('white', HEIGHT)];
}
