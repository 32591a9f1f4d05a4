// Says in words what can be done next in a turn, with buttons for what has no square.

import { button, svg } from '../dom.js';

/**
 * @import { Facing } from '../position.js'
 * @import { Entry } from './entry.js'
 * @import { Geometry } from './geometry.js'
 */

export const FACING_NAMES = { n: 'Face north', s: 'Face south', e: 'Face east', w: 'Face west' };
export const MANNER_NAMES = { dribble: 'Dribble', kick: 'Kick' };

/** Bearings: left, up, down, right. */
const BUTTON_ORDER = [270, 0, 180, 90];

/** @param {Entry} entry */
export function advice(entry) {
  const offers = (/** @type {Parameters<Entry['offered']>[0]} */ kind) =>
    entry.offered(kind).length > 0;
  if (offers('piece')) return 'Pick a piece.';
  if (offers('manner')) return 'Dribble there, or kick the ball there?';
  if (offers('facing')) return 'Which way does it face?';
  if (offers('end')) return 'Collect with a lit teammate, or leave the ball loose.';
  if (!offers('swivel')) return 'Pick a lit square.';
  return entry.steps.at(-1)?.action === 'pass'
    ? 'Click the receiver again to pick its facing, or a lit square for a one-two.'
    : 'Pass, kick or dribble to a lit square, or click the piece again to turn it.';
}

/**
 * @param {Entry} entry
 * @param {Geometry} geometry
 * @param {(entry: Entry) => void} goTo
 */
export function promptButtons(entry, geometry, goTo) {
  const { previous } = entry;
  if (!previous) return [];
  const place = (/** @type {Facing} */ facing) => BUTTON_ORDER.indexOf(geometry.bearing(facing));
  const facings = entry.facings
    .toSorted((one, other) => place(one) - place(other))
    .map((facing) => {
      const label = FACING_NAMES[facing];
      const chevron = svg('use', {
        href: '#chevron',
        transform: `rotate(${geometry.bearing(facing)})`,
      });
      return button(
        { class: 'primary icon', 'aria-label': label, title: label },
        () => goTo(entry.choose(facing)),
        svg('svg', { viewBox: '-36 -36 72 72' }, chevron),
      );
    });
  const endings = entry
    .offered('end')
    .map(({ name }) =>
      button({ class: 'primary' }, () => goTo(entry.choose(name)), 'Leave it loose'),
    );
  return [...facings, ...endings, button({ class: 'back' }, () => goTo(previous), 'Back')];
}
