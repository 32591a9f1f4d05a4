// The graph of White's winning chances over a game. Turns without a score are left blank.

import { svg } from '../dom.js';
import { CERTAIN } from '../engine/score.js';

/** @typedef {{chance?: number, tone?: string}} Point For the position after a turn. */

const WIDTH = 320;
const HEIGHT = 96;
/** Keeps a dot whole at the edges. */
const MARGIN = 5;
const DOT_RADIUS = 3.5;
/** The room for the move numbers, under the curve. */
const AXIS_HEIGHT = 14;
const MAX_NUMBERS = 8;
const NUMBER_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];

export class Graph {
  #curves = svg('g');
  #dots = svg('g');
  #numbers = svg('g', { class: 'numbers' });
  #cursor = svg('line', { class: 'cursor', y2: HEIGHT });
  #length = 0;
  element = svg(
    'svg',
    { class: 'graph', viewBox: `0 0 ${WIDTH} ${HEIGHT + AXIS_HEIGHT}`, role: 'img' },
    svg('title', {}, 'White’s winning chances, turn by turn'),
    svg('rect', { class: 'unscored', width: WIDTH, height: HEIGHT }),
    this.#curves,
    this.#numbers,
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

  /**
   * @param {Point} origin For the position before the first turn.
   * @param {Point[]} points One for each turn.
   * @param {number} firstPly
   */
  draw(origin, points, firstPly) {
    this.#length = points.length;
    this.#drawNumbers(firstPly);
    const placed = points.map(({ chance, tone }, index) =>
      chance === undefined ? undefined : { x: this.#x(index + 1), y: heightOf(chance), tone },
    );
    const start = origin.chance === undefined ? undefined : { x: 0, y: heightOf(origin.chance) };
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

  /**
   * Each number stands under White's turn of that move.
   * @param {number} firstPly
   */
  #drawNumbers(firstPly) {
    const step = NUMBER_STEPS.find((each) => this.#length <= 2 * each * MAX_NUMBERS) ?? Infinity;
    this.#numbers.replaceChildren();
    for (let depth = 1; depth <= this.#length; depth++) {
      const move = (firstPly + depth + 1) / 2;
      const place = {
        x: Math.min(this.#x(depth), WIDTH - 2 * MARGIN),
        y: HEIGHT + AXIS_HEIGHT - 2,
      };
      if (move % step === 0) this.#numbers.append(svg('text', place, String(move)));
    }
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
