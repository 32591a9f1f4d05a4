// A button that lets the user choose files.

import { alongside } from './activity.js';
import { button, html } from './dom.js';

/**
 * @param {string} label
 * @param {(files: File[]) => Promise<unknown>} onFiles
 * @param {{isPrimary?: boolean}} [look]
 */
export function fileButton(label, onFiles, { isPrimary = false } = {}) {
  const picker = html('input', { type: 'file', multiple: '', hidden: '' });
  picker.addEventListener('change', () => {
    alongside(onFiles([...(picker.files ?? [])]));
    // Choosing the same file again is then a change too.
    picker.value = '';
  });
  return html(
    'span',
    {},
    button(isPrimary ? { class: 'primary' } : {}, () => picker.click(), label),
    picker,
  );
}
