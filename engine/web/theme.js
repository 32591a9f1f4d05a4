// Light or dark.

import { field, select } from './dom.js';
import { changeSettings, settings } from './store/settings.js';

/** @type {[string, string][]} */
const THEMES = [
  ['system', 'As the device'],
  ['light', 'Light'],
  ['dark', 'Dark'],
];

/** Applies the user's theme, and gives the control that changes it. */
export function themeChoice() {
  const choice = select(THEMES, settings().theme);
  const apply = () => (document.documentElement.dataset.theme = choice.value);
  choice.addEventListener('change', () => {
    changeSettings({ theme: choice.value });
    apply();
  });
  apply();
  return field('Theme', choice);
}
