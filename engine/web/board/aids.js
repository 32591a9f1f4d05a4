// What helps with any position: switches for the offside line and threats, and a field in which
// to type a turn.

import { checkbox, html } from '../dom.js';
import { changeSettings, settings } from '../store/settings.js';

/**
 * @param {() => void} onSwitch
 * @param {(text: string, clear: () => void) => void} onTurn
 */
export function aids(onSwitch, onTurn) {
  /** @type {(label: string, name: 'offside' | 'threats') => HTMLElement} */
  const toggle = (label, name) =>
    checkbox(label, settings()[name], (checked) => {
      changeSettings({ [name]: checked });
      onSwitch();
    });
  const input = html('input', {
    'aria-label': 'Type a turn',
    placeholder: 'Type a turn: e3-e5',
    autocapitalize: 'off',
    autocomplete: 'off',
    spellcheck: 'false',
    enterkeyhint: 'go',
  });
  input.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter' && input.value.trim()) onTurn(input.value, () => (input.value = ''));
  });
  const toggles = [toggle('Offside line', 'offside'), toggle('Threats', 'threats')];
  return html('div', { class: 'aids row' }, ...toggles, input);
}
