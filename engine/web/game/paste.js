// Opens whatever is pasted, dropped or linked to: `#open`, and `#open?text=…` for a link.

import { alongside } from '../activity.js';
import { openFiles } from '../archives/open.js';
import { button, field, html, isTyping } from '../dom.js';
import { ask, Refusal } from '../engine/library.js';
import { sentence } from '../notice.js';
import { openRead } from './open.js';

/** @import { Visit } from '../router.js' */

const EXAMPLES = 'A game in TMN, a position string, or some turns such as 1. e3-e5 d10-d8';

/** @param {Visit} visit */
export async function show({ main, query, signal }) {
  const text = html('textarea', {
    class: 'mono',
    rows: 9,
    placeholder: EXAMPLES,
    spellcheck: 'false',
  });
  const fault = html('p', { class: 'fault', role: 'alert' });
  const picker = html('input', { type: 'file', multiple: '' });
  picker.addEventListener('change', () => alongside(openFiles([...(picker.files ?? [])])));

  /** @param {Parameters<typeof openText>[1]} [how] */
  const open = async (how) => {
    fault.textContent = '';
    try {
      await openText(text.value, { ...how, signal });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault.textContent = sentence(error.message);
    }
  };
  const openButton = button({ class: 'primary' }, () => alongside(open()), 'Open');
  main.append(
    html(
      'div',
      { class: 'sheet narrow' },
      html('h1', {}, 'Open a game or a position'),
      html('div', { class: 'card stack' }, field('Paste it here', text), fault, openButton),
      html('div', { class: 'card' }, field('Or choose files: .tmn or .tmn.gz', picker)),
      html('p', { class: 'muted' }, 'You can also paste, or drop files, in any view.'),
    ),
  );

  if (!query.has('text')) return text.focus();
  text.value = query.get('text') ?? '';
  const [rules, at] = ['rules', 'at'].map((name) => query.get(name) ?? undefined);
  await open({ rules, at, replace: true });
}

export function acceptPastesAndDrops() {
  addEventListener('paste', (event) => {
    if (!isTyping(event)) take(event, event.clipboardData);
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (event.dataTransfer?.files.length) take(event, event.dataTransfer);
    else if (!isTyping(event)) event.preventDefault();
  });
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function take(event, data) {
  event.preventDefault();
  const text = data?.getData('text/plain').trim();
  const files = [...(data?.files ?? [])];
  // Text copied from a word processor comes with a picture of itself.
  const isText = text && files.every(({ type }) => type.startsWith('image/'));
  if (isText) alongside(openText(text));
  else if (files.length > 0) alongside(openFiles(files));
}

/**
 * @param {string} text
 * @param {{rules?: string, at?: string, replace?: boolean, signal?: AbortSignal}} [how]
 * @returns {Promise<void>}
 */
async function openText(text, { rules, at, replace, signal } = {}) {
  const linked = linkedBy(text);
  if (linked) {
    const [own, place] = ['rules', 'at'].map((name) => linked.get(name) ?? undefined);
    return openText(linked.get('text') ?? '', { rules: own, at: place, replace, signal });
  }
  const read = (/** @type {string | undefined} */ name) =>
    ask({ ask: 'read', text, rules: name }, signal);
  const opened = await read(rules);
  if (opened.kind === 'archive') await openFiles([new File([text], 'Pasted games.tmn')]);
  else openRead(opened, { retry: read, at, replace });
}

/**
 * A friend's link may name a server that only they can reach, so a pasted link opens here.
 * @param {string} text
 */
function linkedBy(text) {
  const [, search] = /^\s*https?:[^\s#]*#open\?(\S+)\s*$/.exec(text) ?? [];
  return search ? new URLSearchParams(search) : undefined;
}
