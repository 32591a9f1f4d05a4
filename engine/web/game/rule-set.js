// Rule sets in plain words: to read, and to choose.

import { field, html, select } from '../dom.js';
import { ask } from '../engine/library.js';
import { sentence } from '../notice.js';

/** @import { Catalogue } from '../engine/types.js' */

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
 * A control with a list for each switch.
 * @param {Catalogue} catalogue
 * @param {string} rules The set to begin with, as the library names it.
 */
export function rulesChoice({ switches, standard }, rules) {
  const named = rules.split(' ');
  const lists = switches.map(({ settings }) => {
    const chosen = settings.find(({ name }) => named.includes(name));
    /** @type {[string, string][]} */
    const options = settings.map(({ name, words }, index) => [
      name,
      index === 0 ? `${words} (standard)` : words,
    ]);
    return select(options, chosen?.name ?? '');
  });
  const changed = () => lists.filter((list) => list.selectedIndex > 0).map(({ value }) => value);
  const summary = html('summary');
  const summarise = () => {
    const { length } = changed();
    summary.textContent = `Rules: ${length === 0 ? 'standard' : `${length} changed`}`;
  };
  const about = 'Taka’s sources disagree on these points, so you may choose another reading.';
  const fields = lists.map((list, index) => field(switches[index].words, list));
  const body = html('div', { class: 'stack' }, html('p', { class: 'muted' }, about), ...fields);
  const element = html('details', {}, summary, body);
  element.addEventListener('change', summarise);
  summarise();
  return { element, value: () => [standard, ...changed()].join(' ') };
}
