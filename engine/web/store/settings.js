// The user's choices that hold for the whole page.

import { store } from './store.js';

const KEY = 'settings';

const DEFAULTS = {
  theme: 'system',
  offside: true,
  threats: false,
  engine: true,
  isWelcomed: false,
  isEvictionKnown: false,
  /** The form for a new game, as it was last sent. */
  newGame: { opponent: '', side: 'white', clock: '', white: '', black: '' },
  /** The rule set of the last new game, unless it was the usual one. */
  rules: '',
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Settings} */
export function settings() {
  const stored = store.read(KEY) ?? {};
  const entries = Object.entries(DEFAULTS).map(([name, usual]) => {
    const isSound = stored[name]?.constructor === usual.constructor;
    return [name, isSound ? stored[name] : usual];
  });
  return Object.fromEntries(entries);
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  store.update(KEY, (old) => ({ ...old, ...changes }));
}
