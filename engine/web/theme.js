// Light or dark.

import { field, select } from './dom.js';
import { changeSettings, settings } from './store/settings.js';

/** @type {[string, string][]} */
const THEMES = [
  ['system', 'As the device'],
  ['light', 'Light'],
  ['dark', 'Dark'],
];

const choice = select(THEMES, settings().theme);
choice.addEventListener('change', () => {
  changeSettings({ theme: choice.value });
  applyTheme();
});

export const themeChoice = field('Theme', choice);

export function applyTheme() {
  const { theme } = settings();
  choice.value = document.documentElement.dataset.theme = theme;
}
