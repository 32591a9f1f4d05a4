// Says in words what can be done next in a turn, with buttons for what has no square.

import { button, svg } from '../dom.js';
import { chevron } from './menus.js';
import { FACING_NAMES } from './places.js';

/**
 * @import { Facing } from '../engine/types.js'
 * @import { Entry } from './entry.js'
 * @import { Geometry } from './geometry.js'
 */

/** Bearings: left, up, down, right. */
const BUTTON_ORDER = [270, 0, 180, 90];

/** What a lit spot may mean, the most pressing first. */
const USES = {
  shot: 'shoot at a red target',
  tackle: 'tackle the ringed opponent',
  move: 'move to a dot',
  activate: 'bring the goalie out to a dot',
  return: 'return to the circle',
  pass: 'pass to a ringed teammate',
  kick: 'kick to a yellow dot',
  dribble: 'dribble one square',
};

const EITHER = new Intl.ListFormat('en', { type: 'disjunction' });

/** @param {Entry} entry */
export function advice(entry) {
  const offers = (/** @type {Parameters<Entry['offered']>[0]} */ kind) =>
    entry.offered(kind).length > 0;
  if (offers('piece')) return 'Pick a piece, or drag it.';
  if (offers('manner')) return 'Dribble there, or kick the ball there?';
  if (offers('facing')) return 'Which way does it face? It cannot kick behind itself.';
  if (offers('end')) return 'Collect with a ringed teammate, or leave the ball loose.';
  /** @type {Set<string>} */
  const meanings = new Set([...entry.lit.values()].flatMap((each) => [...each]));
  const uses = Object.entries(USES).flatMap(([use, words]) => (meanings.has(use) ? words : []));
  if (entry.steps.at(-1)?.action === 'pass') {
    return `Pick the receiver’s facing with an arrow, or play a one-two: ${EITHER.format(uses)}.`;
  }
  if (offers('swivel')) uses.push('turn with an arrow');
  return EITHER.format(uses);
}

/**
 * @param {Entry} entry
 * @param {Geometry} geometry
 * @param {(entry: Entry) => void} goTo
 */
export function adviceButtons(entry, geometry, goTo) {
  const { previous } = entry;
  if (!previous) return [];
  const place = (/** @type {Facing} */ facing) => BUTTON_ORDER.indexOf(geometry.bearing(facing));
  const facings = entry.facings
    .toSorted((one, other) => place(one) - place(other))
    .map((facing) => {
      const label = `Face ${FACING_NAMES[facing]}`;
      return button(
        {
          class: 'primary compass-point',
          'aria-label': label,
          title: `${label} (${facing.toUpperCase()})`,
        },
        () => goTo(entry.choose(facing)),
        svg('svg', { class: 'glyph', viewBox: '-36 -36 72 72' }, chevron(facing, geometry)),
        facing.toUpperCase(),
      );
    });
  const endings = entry
    .offered('end')
    .map((name) => button({ class: 'primary' }, () => goTo(entry.choose(name)), 'Leave it loose'));
  return [...facings, ...endings, button({}, () => goTo(previous), 'Back')];
}
