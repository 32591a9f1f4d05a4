// Buttons and keys that step through a game.

import { button, byId, svg } from '../dom.js';

const STEPS = [
  { key: 'Home', label: 'First position', by: -Infinity, icon: 'M7 6v12M17 6l-6 6 6 6' },
  { key: 'ArrowLeft', label: 'Previous turn', by: -1, icon: 'M15 6l-6 6 6 6' },
  { key: 'ArrowRight', label: 'Next turn', by: 1, icon: 'M9 6l6 6-6 6' },
  { key: 'End', label: 'Last position', by: Infinity, icon: 'M17 6v12M7 6l6 6-6 6' },
];

/**
 * Fills an element with the buttons, and gives the keys that do the same.
 * @param {string} id
 * @param {(turns: number) => void} step
 * @returns {Record<string, () => void>}
 */
export function stepper(id, step) {
  const buttons = STEPS.map(({ label, by, icon }) =>
    button(
      { class: 'icon', 'aria-label': label, title: label },
      () => step(by),
      svg('svg', { viewBox: '0 0 24 24' }, svg('path', { d: icon })),
    ),
  );
  byId(id, HTMLElement).prepend(...buttons);
  return Object.fromEntries(STEPS.map(({ key, by }) => [key, () => step(by)]));
}

/**
 * The nearest whole number to `value` from 0 to `last`.
 * @param {number} value
 * @param {number} last
 */
export function within(value, last) {
  return Math.min(Math.max(Math.round(value), 0), last);
}
