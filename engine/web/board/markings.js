// The turf and what is painted on it: ends, goals, circles, coordinates and offside lines.

import { svg } from '../dom.js';
import { CIRCLES, COLUMNS, ROWS } from './places.js';
import { CELL, CIRCLE_RADIUS, HEIGHT, SQUARES, translation, WIDTH } from './geometry.js';

/**
 * @import { Color, Offside, Spot } from '../engine/types.js'
 * @import { Geometry } from './geometry.js'
 */

const END_DEPTH = 5 * CELL;
const GOAL_WIDTH = 4 * CELL;
const LABEL_GAP = 24;
const OFFSIDE_LABEL_GAP = 18;

/** @param {Geometry} geometry */
export function turf(geometry) {
  return [
    svg('rect', { class: 'grass', width: WIDTH, height: HEIGHT }),
    ...SQUARES.filter(isMown).map((square) => {
      const { x, y } = geometry.centre(square);
      return svg('rect', {
        class: 'mown',
        x: x - CELL / 2,
        y: y - CELL / 2,
        width: CELL,
        height: CELL,
      });
    }),
    ...[0, HEIGHT - END_DEPTH].map((y) =>
      svg('rect', { class: 'end', y, width: WIDTH, height: END_DEPTH }),
    ),
    svg('path', { class: 'faint line', d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    svg('circle', { class: 'faint line', cx: WIDTH / 2, cy: HEIGHT / 2, r: 1.4 * CELL }),
    svg('rect', { class: 'line', width: WIDTH, height: HEIGHT }),
    ...[0, HEIGHT - CELL].map((y) =>
      svg('rect', {
        class: 'goal',
        x: (WIDTH - GOAL_WIDTH) / 2,
        y,
        width: GOAL_WIDTH,
        height: CELL,
      }),
    ),
    ...Object.values(CIRCLES).map((circle) =>
      svg('circle', {
        class: 'home',
        transform: translation(geometry.centre(circle)),
        r: CIRCLE_RADIUS,
      }),
    ),
    ...coordinates(geometry),
    ...compassPoints(geometry),
  ];
}

/**
 * Facings go by the compass, and north is down for White, so the edges say where it is.
 * @param {Geometry} geometry
 */
function compassPoints(geometry) {
  return Object.entries({ north: 'a1', south: 'a14' }).map(([name, square]) => {
    const isTop = geometry.centre(square).y < CELL;
    const y = isTop ? LABEL_GAP : HEIGHT - LABEL_GAP;
    return svg('text', { class: 'compass', x: WIDTH - CELL, y }, `${name} ${isTop ? '↑' : '↓'}`);
  });
}

/**
 * Squares alternate in shade, which lets the eye follow a diagonal.
 * @param {string} _square
 * @param {number} index
 */
function isMown(_square, index) {
  return (index + Math.floor(index / COLUMNS.length)) % 2 === 0;
}

/** @param {Geometry} geometry */
function coordinates(geometry) {
  const rows = Array.from({ length: ROWS }, (_, index) => String(index + 1));
  return [
    ...COLUMNS.map((column) =>
      svg(
        'text',
        { class: 'label', x: geometry.centre(`${column}1`).x, y: HEIGHT + LABEL_GAP },
        column,
      ),
    ),
    ...rows.map((row) =>
      svg('text', { class: 'label', x: -LABEL_GAP, y: geometry.centre(`a${row}`).y }, row),
    ),
  ];
}

/**
 * The line beyond which a kicker's teammates are offside, unless the whole pitch is onside.
 * @param {Offside} offside
 * @param {Color} attacker
 * @param {Geometry} geometry
 */
export function offsideLine({ lastOnsideRow }, attacker, geometry) {
  const y = geometry.farEdge(lastOnsideRow, attacker);
  if (y === 0 || y === HEIGHT) return [];
  const outwards = attacker === geometry.nearSide ? -1 : 1;
  return svg(
    'g',
    { class: 'offside', 'data-row': lastOnsideRow },
    svg('path', { d: `M0 ${y}H${WIDTH}` }),
    svg('text', { x: CELL / 2 + 4, y: y + outwards * OFFSIDE_LABEL_GAP }, 'offside'),
  );
}

/**
 * A goal that has been scored: its net lit up, with the word beside it.
 * @param {Spot} square Where the ball went in.
 * @param {Geometry} geometry
 */
export function scoredGoal(square, geometry) {
  const { y } = geometry.centre(square);
  const x = (WIDTH - GOAL_WIDTH) / 2;
  return svg(
    'g',
    { class: 'scored' },
    svg('rect', { x, y: y - CELL / 2, width: GOAL_WIDTH, height: CELL }),
    svg('text', { x: x / 2, y }, 'GOAL!'),
  );
}

/**
 * A linesman's flag on each teammate who is offside.
 * @param {Offside} offside
 * @param {Geometry} geometry
 */
export function offsideFlags({ teammates }, geometry) {
  return teammates.map((square) =>
    svg('use', { href: '#flag', class: 'flag', transform: translation(geometry.centre(square)) }),
  );
}
