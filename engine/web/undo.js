// Undo and Redo as the user meets them: in the header, on the keyboard and in a notice.

import { alongside } from './activity.js';
import { iconButton, repeatable } from './dom.js';
import { inform } from './notice.js';
import { go, viewOf } from './router.js';
import { edits } from './store/edits.js';

const WAYS = /** @type {const} */ ([
  ['undo', 'Undo'],
  ['redo', 'Redo'],
]);

let withdrawOffer = () => {};

/** Takes Ctrl-Z, and gives the two buttons. */
export function undoButtons() {
  addEventListener('keydown', onKey);
  edits.listen(() => withdrawOffer());
  return WAYS.map(([way, word]) => {
    const element = repeatable(iconButton(way, word, () => take(way)));
    const update = () => {
      const label = edits.next[way];
      element.ariaDisabled = String(!label);
      element.title = label ? `${word}: ${label}` : word;
    };
    element.classList.add('quiet');
    edits.listen(update);
    update();
    return element;
  });
}

/**
 * Says what the last step did, with a button that goes once it would undo anything else.
 * @param {string} text
 */
export function offerUndo(text) {
  withdrawOffer = inform(text, { label: 'Undo', run: () => take('undo') });
}

/** @param {'undo' | 'redo'} way */
function take(way) {
  const show = (/** @type {Awaited<ReturnType<typeof edits.undo>>} */ step) => {
    if (!step) return;
    go(step.address, { replace: viewOf(step.address) === viewOf(location.hash) });
    inform(`${way === 'undo' ? 'Undone' : 'Redone'}: ${step.label}`);
  };
  alongside(edits[way]().then(show));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { ctrlKey, metaKey, altKey, shiftKey, target } = event;
  // The letter's place stands in for it where the alphabet is not Latin.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.slice(3);
  if (!(ctrlKey || metaKey) || altKey || !/^[yz]$/i.test(letter)) return;
  // A field with text in it has an undo of its own.
  const isOwn = 'textarea, input:not([type=checkbox], [type=radio], :placeholder-shown), dialog *';
  if (target instanceof Element && target.matches(isOwn)) return;
  event.preventDefault();
  take(/z/i.test(letter) && !shiftKey ? 'undo' : 'redo');
}
