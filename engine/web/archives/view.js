// Archives: `#archives` for the latest, `#archives/ID` for its list, and `#archives/ID/N` for a game.

import { alongside } from '../activity.js';
import { button, html } from '../dom.js';
import { fileButton } from '../file-button.js';
import { openRead } from '../game/open.js';
import { complain, inform, sentence } from '../notice.js';
import { go, href, note } from '../router.js';
import { Archive, ForeignFile } from './archive.js';
import { exploreIn } from './explorer.js';
import { forgetFile, keepFile, keptFiles } from './files.js';
import { GameList } from './list.js';
import { openFiles } from './open.js';

/**
 * @import { Visit } from '../router.js'
 * @import { KeptFile } from './files.js'
 */

const INVITATION =
  'An archive is a file of games in TMN, gzipped or not, as “taka selfplay” and “taka match” ' +
  'write them. Choose some, or drop them on the page. They stay in this browser.';

/** @param {Visit} visit */
export async function show(visit) {
  const { main, path, signal } = visit;
  const files = await keptFiles();
  signal.throwIfAborted();
  const file = path[0] ? files.find(({ id }) => id === path[0]) : files[0];
  const picker = fileButton('Open files', openFiles, { isPrimary: true });
  const sheet = html(
    'div',
    { class: 'sheet' },
    html('div', { class: 'row title' }, html('h1', {}, 'Archives'), picker),
  );
  main.append(sheet);
  if (files.length > 0) sheet.append(tabs(files, file));
  if (!file) {
    const words = path[0]
      ? 'That archive is not kept in this browser. Open its file again.'
      : INVITATION;
    sheet.append(html('p', { class: 'drop-zone muted' }, words));
    return;
  }
  try {
    await showArchive(sheet, file, visit);
  } catch (error) {
    if (!(error instanceof ForeignFile)) throw error;
    await close(file, signal);
    complain(error.message);
  }
}

/**
 * @param {HTMLElement} sheet
 * @param {KeptFile} file
 * @param {Visit} visit
 */
async function showArchive(sheet, file, { path, query, signal }) {
  const archive = Archive.of(file);
  const list = new GameList(archive, query);
  const remarks = html('p', { class: 'fault' });
  const actions = [
    button({}, () => exploreIn(archive.id), 'Explore'),
    button({}, () => alongside(closeWithUndo(file, signal)), 'Close'),
  ];
  const title = html('div', { class: 'row title' }, html('h2', {}, file.name), ...actions);
  sheet.append(html('section', { class: 'card stack archive' }, title, remarks, list.element));
  if (!path[0]) note(href('archives', [file.id]));
  await archive.read(signal, () => list.draw());
  remarks.textContent = archive.cut ? sentence(`the list ends early: ${archive.cut}`) : '';

  if (path[1]) return openGame(archive, Number(path[1]), query.get('at') ?? undefined, signal);
  const { rows, cut } = archive;
  if (!query.has('alone')) return;
  if (rows.length > 1 || rows[0].fault || cut) return note(href('archives', [file.id]));
  // A file of one game is that game, and no archive.
  const opened = await archive.game(1, { signal });
  openRead(opened, { replace: true });
  await forgetFile(file.id);
}

/**
 * @param {Archive} archive
 * @param {number} number
 * @param {string | undefined} at
 * @param {AbortSignal} signal
 */
async function openGame(archive, number, at, signal) {
  const { id, name, rows } = archive;
  if (!rows[number - 1]) throw new Error('the archive has no game with that number');
  const opened = await archive.game(number, { signal });
  const address = (/** @type {{number: number} | undefined} */ row) =>
    row && href('archives', [id, row.number]);
  const source = {
    key: `${archive.fingerprint}:${number}`,
    label: `${name}, game ${number}`,
    href: href('archives', [id]),
    previous: address(rows.findLast((row) => row.number < number && !row.fault)),
    next: address(rows.find((row) => row.number > number && !row.fault)),
  };
  const retry = (/** @type {string} */ rules) => archive.game(number, { rules, signal });
  openRead(opened, { source, retry, at, replace: true });
  // The reason is now shown over the list, and the game's link must work a second time.
  if (opened.kind === 'broken') note(href('archives', [id]));
}

/**
 * @param {KeptFile[]} files
 * @param {KeptFile | undefined} chosen
 */
function tabs(files, chosen) {
  const tab = (/** @type {KeptFile} */ file) => {
    const link = html(
      'a',
      { class: 'button', href: href('archives', [file.id]) },
      html('span', {}, file.name),
    );
    link.ariaCurrent = file === chosen ? 'page' : null;
    return link;
  };
  const element = html(
    'nav',
    { class: 'row tabs', 'aria-label': 'Open archives' },
    ...files.map(tab),
  );
  element.hidden = files.length === 1 && chosen !== undefined;
  return element;
}

/**
 * @param {KeptFile} file
 * @param {AbortSignal} signal
 */
async function close(file, signal) {
  await forgetFile(file.id);
  if (!signal.aborted) go(href('archives'), { replace: true });
}

/**
 * @param {KeptFile} file
 * @param {AbortSignal} signal
 */
async function closeWithUndo(file, signal) {
  await close(file, signal);
  const run = () => {
    keepFile(file);
    go(href('archives', [file.id]));
  };
  inform(`“${file.name}” is closed.`, { label: 'Undo', run });
}
