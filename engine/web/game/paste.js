// Opens whatever is pasted, dropped or linked to: `#open`, and for a link `#open?game=…`, which
// is packed, or `#open?text=…`.

import { alongside } from '../activity.js';
import { openFiles } from '../archives/open.js';
import { isBackedUp, restore } from '../backup/restore.js';
import { fromBase64 } from '../base64.js';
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

  /** @param {() => Promise<void>} work */
  const open = async (work) => {
    fault.textContent = '';
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault.textContent = sentence(error.message);
    }
  };
  const openTyped = () => alongside(open(() => openText(text.value, { signal })));
  const openButton = button({ class: 'primary' }, openTyped, 'Open');
  main.append(
    html(
      'div',
      { class: 'sheet narrow' },
      html('h1', {}, 'Open a game or a position'),
      html('div', { class: 'card stack' }, field('Paste it here', text), fault, openButton),
      html(
        'div',
        { class: 'card' },
        field('Or choose files: games or a backup, as .tmn or .tmn.gz', picker),
      ),
      html('p', { class: 'muted' }, 'You can also paste, or drop files, in any view.'),
    ),
  );

  if (!query.has('text') && !query.has('game')) return text.focus();
  text.value = query.get('text') ?? '';
  await open(() => openLink(query, { replace: true, signal }));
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
  if (linked) return openLink(linked, { replace, signal });
  const read = (/** @type {string | undefined} */ name) =>
    ask({ ask: 'read', text, rules: name }, signal);
  const opened = await read(rules);
  if (opened.kind === 'archive') await openFiles([new File([text], 'Pasted games.tmn')]);
  else if (opened.kind === 'game' && isBackedUp(opened.game)) await restore([opened]);
  else openRead(opened, { retry: read, at, replace });
}

/**
 * @param {URLSearchParams} query
 * @param {{replace?: boolean, signal?: AbortSignal}} how
 */
async function openLink(query, { replace, signal }) {
  const [packed, rules, at] = ['game', 'rules', 'at'].map((name) => query.get(name) ?? undefined);
  if (packed === undefined)
    return openText(query.get('text') ?? '', { rules, at, replace, signal });
  const game = await ask({ ask: 'unpack', bytes: [...fromBase64(packed)] }, signal);
  openRead({ kind: 'game', game, warnings: [] }, { at, replace });
}

/**
 * A friend's link may name a server that only they can reach, so a pasted link opens here.
 * @param {string} text
 */
function linkedBy(text) {
  const [, search] = /^\s*https?:[^\s#]*#open\?(\S+)\s*$/.exec(text) ?? [];
  return search ? new URLSearchParams(search) : undefined;
}
