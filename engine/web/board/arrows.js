// Draws a turn as arrows: solid where a piece runs, dashed where the ball flies.

import { svg } from '../dom.js';
import { translation } from './geometry.js';

/**
 * @import { Step } from '../engine/types.js'
 * @import { Geometry } from './geometry.js'
 */

/** @typedef {{steps: Step[], tone: 'last' | 'best' | 'better' | 'other' | 'bad' | 'threat'}} Trail */

const KICKS = ['pass', 'kick', 'shot'];
const TAIL_GAP = 18;
const TIP_GAP = 28;
const HEAD_LENGTH = 32;
const HEAD_WIDTH = 40;
const RING_RADIUS = 46;

/**
 * @param {Trail} trail
 * @param {Geometry} geometry
 */
export function arrows({ steps, tone }, geometry) {
  const shapes = steps.map((step) => (step.from === step.to ? ring : arrow)(step, geometry));
  // The pitch shows the facing that the last turn left.
  const ends = tone === 'last' ? [] : steps.slice(-1).flatMap((step) => pointer(step, geometry));
  return svg('g', { class: `trail ${tone}` }, ...shapes, ...ends);
}

/**
 * Which way the carrier faces when the turn is over.
 * @param {Step} step
 * @param {Geometry} geometry
 */
function pointer({ to, facing }, geometry) {
  if (!facing) return [];
  const transform = `${translation(geometry.centre(to))} rotate(${geometry.bearing(facing)})`;
  return svg('use', { href: '#pointer', class: 'pointer', transform });
}

/**
 * A turn on the spot has nowhere to point.
 * @param {Step} step
 * @param {Geometry} geometry
 */
function ring(step, geometry) {
  return svg('circle', { r: RING_RADIUS, transform: translation(geometry.centre(step.from)) });
}

/**
 * @param {Step} step
 * @param {Geometry} geometry
 */
function arrow(step, geometry) {
  const from = geometry.centre(step.from);
  const to = geometry.centre(step.to);
  const neck = Math.hypot(to.x - from.x, to.y - from.y) - TIP_GAP - HEAD_LENGTH;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const head = `M${neck} ${-HEAD_WIDTH / 2}l${HEAD_LENGTH} ${HEAD_WIDTH / 2}L${neck} ${HEAD_WIDTH / 2}z`;
  return svg(
    'g',
    { transform: `${translation(from)} rotate(${degrees})` },
    svg('line', { class: KICKS.includes(step.action) ? 'flight' : 'run', x1: neck, x2: TAIL_GAP }),
    svg('path', { d: head }),
  );
}
