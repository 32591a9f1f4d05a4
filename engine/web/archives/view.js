// Archives: `#archives` for where the user last was, `#archives/ID` for a list, and
// `#archives/ID/N` for a game. The query holds the rest of the place.

import { alongside } from '../activity.js';
import { restore } from '../backup/restore.js';
import { button, html } from '../dom.js';
import { fileButton } from '../file-button.js';
import { complain, sentence } from '../notice.js';
import { go, href, refresh } from '../router.js';
import { edits } from '../store/edits.js';
import { offerUndo } from '../undo.js';
import { Archive, ForeignFile } from './archive.js';
import { encodingChoice } from './encoding.js';
import { exploreIn } from './explorer.js';
import { forgetFile, keepFile, keptFiles } from './files.js';
import { showGame } from './game.js';
import { GameList } from './list.js';
import { openFiles } from './open.js';
import { ListPlace } from './place.js';

/**
 * @import { Visit } from '../router.js'
 * @import { KeptFile } from './files.js'
 */

const INVITATION =
  'An archive is a file of games in TMN, gzipped or not, as “taka selfplay” and “taka match” ' +
  'write them. Choose some, or drop them on the page. They stay in this browser.';
const MISSING = 'That archive is not kept in this browser. Open its file again.';

/** @param {Visit} visit */
export async function show(visit) {
  const { main, path, query, signal } = visit;
  const files = await keptFiles();
  signal.throwIfAborted();
  if (!path[0] && files.length > 0) return go(addressToGoOnAt(files), { replace: true });
  const file = files.find(({ id }) => id === path[0]);
  if (file && path[1]) return showGame(Archive.of(file), visit);

  const picker = fileButton('Open files', openFiles, { isPrimary: true });
  const title = html('div', { class: 'row title' }, html('h1', {}, 'Archives'), picker);
  const sheet = main.appendChild(html('div', { class: 'sheet' }, title, tabs(files, file)));
  if (!file) {
    return sheet.append(html('p', { class: 'drop-zone muted' }, path[0] ? MISSING : INVITATION));
  }
  try {
    await showList(sheet, file, new ListPlace(file.id, query), signal);
  } catch (error) {
    // Version 0.2.0 kept files before it had looked at them.
    if (!(error instanceof ForeignFile)) throw error;
    await close(file);
    complain(error.message);
  }
}

/** @param {KeptFile[]} files */
function addressToGoOnAt(files) {
  const { id, address } = ListPlace.latest;
  return address && files.some((file) => file.id === id)
    ? address
    : href('archives', [files[0].id]);
}

/**
 * @param {HTMLElement} sheet
 * @param {KeptFile} file
 * @param {ListPlace} place
 * @param {AbortSignal} signal
 */
async function showList(sheet, file, place, signal) {
  const archive = Archive.of(file);
  const { address, scroll = 0 } = ListPlace.latest;
  const wasHere = address === place.address;
  const list = new GameList(archive, place);
  const remarks = html('div', { class: 'stack remarks' });
  const actions = [
    button({}, () => exploreIn(archive.id), 'Explore'),
    button({}, () => alongside(archive.games().then(restore)), 'Add to your games'),
    button({}, () => alongside(close(file)), 'Close'),
  ];
  const title = html('div', { class: 'row title' }, html('h2', {}, file.name), ...actions);
  sheet.append(html('section', { class: 'card stack archive' }, title, remarks, list.element));
  place.remember(wasHere ? {} : { scroll: 0 });
  await archive.read(signal, () => list.draw());

  const decode = (/** @type {string} */ encoding) => {
    keepFile({ ...file, encoding });
    refresh();
  };
  if (archive.cut) {
    remarks.append(html('p', { class: 'fault' }, sentence(`the list ends early: ${archive.cut}`)));
  }
  remarks.append(...encodingChoice(archive, decode));
  if (wasHere) scrollTo(0, scroll);
  list.element.querySelector('tr[aria-current]')?.scrollIntoView({ block: 'nearest' });
}

/**
 * @param {KeptFile[]} files
 * @param {KeptFile | undefined} chosen
 */
function tabs(files, chosen) {
  const tab = (/** @type {KeptFile} */ file) => {
    const address = href('archives', [file.id]);
    const link = html('a', { class: 'button', href: address }, html('span', {}, file.name));
    link.ariaCurrent = file === chosen ? 'page' : null;
    return link;
  };
  const attributes = { class: 'row tabs', 'aria-label': 'Open archives' };
  const element = html('nav', attributes, ...files.map(tab));
  element.hidden = files.every((file) => file === chosen);
  return element;
}

/** @param {KeptFile} file */
async function close(file) {
  const effects = { before: () => keepFile(file), after: () => forgetFile(file.id) };
  await effects.after();
  const others = await keptFiles();
  edits.make(`Close “${file.name}”`, {}, { effects });
  go(others.length > 0 ? addressToGoOnAt(others) : href('archives'), { replace: true });
  offerUndo(`“${file.name}” is closed.`);
}
