// Rule sets in plain words: to read, and to choose.

import { html } from '../dom.js';
import { ask } from '../engine/library.js';
import { sentence } from '../notice.js';

/** @import { Catalogue, Switch } from '../engine/types.js' */

/**
 * A card that says how a game's rules differ from the standard ones, if they do.
 * @param {string} rules
 * @param {AbortSignal} signal
 */
export async function rulesCard(rules, signal) {
  const { changes } = await ask({ ask: 'rules', text: rules }, signal);
  if (changes.length === 0) return [];
  const list = html('ul', {}, ...changes.map((change) => html('li', {}, sentence(change))));
  return [html('section', { class: 'card stack' }, html('h2', {}, 'Other rules'), list)];
}

/**
 * A control with a group of choices for each switch.
 * @param {Catalogue} catalogue
 * @param {string} rules The set to begin with, as the library names it.
 */
export function rulesChoice({ switches, standard }, rules) {
  const groups = switches.map((each) => switchChoice(each, rules.split(' ')));
  const changed = () => groups.flatMap((group) => group.change() ?? []);
  const summary = html('summary');
  const summarise = () => {
    const { length } = changed();
    summary.textContent = `Rules: ${length === 0 ? 'standard' : `${length} changed`}`;
  };
  const about = 'Taka’s sources disagree on these points, so you may choose another reading.';
  const fields = groups.map((group) => group.element);
  const body = html('div', { class: 'stack' }, html('p', { class: 'muted' }, about), ...fields);
  const element = html('details', {}, summary, body);
  element.addEventListener('change', summarise);
  summarise();
  return { element, value: () => [standard, ...changed()].join(' ') };
}

/**
 * Radio buttons, since a list would cut the settings' sentences short.
 * @param {Switch} ruleSwitch
 * @param {string[]} chosen The names of settings.
 */
function switchChoice({ words, settings }, chosen) {
  const inputs = settings.map(({ name }) =>
    html('input', { type: 'radio', name: words, value: name }),
  );
  (inputs.find(({ value }) => chosen.includes(value)) ?? inputs[0]).checked = true;
  const labels = settings.map((setting, index) =>
    html('label', {}, inputs[index], index === 0 ? `${setting.words} (standard)` : setting.words),
  );
  return {
    element: html('fieldset', { class: 'options' }, html('legend', {}, words), ...labels),
    change: () => inputs.slice(1).find(({ checked }) => checked)?.value,
  };
}
