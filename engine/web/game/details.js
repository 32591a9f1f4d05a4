// The dialog that names a game and edits its tags.

import { field, html, showDialog } from '../dom.js';
import { DERIVED_TAGS } from './likeness.js';

/** @import { KeptGame } from './kept.js' */

const USUAL_TAGS = ['White', 'Black', 'Event', 'Date'];
const TAG_NAME = '[A-Za-z][A-Za-z0-9_]*';
/** A game's turns decide some tags, and a backup keeps its own. */
const RESERVED = new RegExp(`^(${DERIVED_TAGS.join('|')}|BoardGame|BoardProgress)$`, 'i');

/**
 * @param {KeptGame} game
 * @param {() => void} onSaved
 */
export function editDetails(game, onSaved) {
  const { tree } = game;
  const name = html('input', { value: game.name ?? '', placeholder: game.title });
  const names = [...new Set([...USUAL_TAGS, ...tree.tags.keys()])];
  const inputs = new Map(
    names
      .filter((tag) => !RESERVED.test(tag))
      .map((tag) => [tag, html('input', { value: tree.tag(tag) ?? '' })]),
  );
  const added = newTag(names);
  const form = html(
    'form',
    { class: 'details', id: 'details', method: 'dialog' },
    field('Name', name),
    ...[...inputs].map(([tag, input]) => field(tag, input)),
    field('New tag', added.name),
    field('Its value', added.value),
  );
  form.addEventListener('submit', () => {
    if (added.name.value) inputs.set(added.name.value, added.value);
    game.amend('Edit the name and tags', () => {
      game.name = name.value.trim() || undefined;
      for (const [tag, { value, defaultValue }] of inputs) {
        if (value === defaultValue) continue;
        if (value.trim()) tree.tags.set(tag, value.trim());
        else tree.tags.delete(tag);
      }
    });
    onSaved();
  });
  const save = html('button', { class: 'primary', form: 'details' }, 'Save');
  showDialog('Name and tags', [form], [save], 'Cancel');
}

/** @param {string[]} taken */
function newTag(taken) {
  const name = html('input', { pattern: TAG_NAME, title: 'Letters and digits, such as Site' });
  const value = html('input');
  name.addEventListener('input', () => {
    const isTaken = taken.some((tag) => tag.toLowerCase() === name.value.toLowerCase());
    const isRefused = isTaken || RESERVED.test(name.value);
    name.setCustomValidity(isRefused ? 'The game has this tag, or sets it by itself.' : '');
  });
  value.addEventListener('input', () => (name.required = value.value !== ''));
  return { name, value };
}
