// The list of the user's games: `#games`.

import { alongside } from '../activity.js';
import { openFiles } from '../archives/open.js';
import { saveBackup } from '../backup/save.js';
import { Pitch } from '../board/pitch.js';
import { button, html, iconButton } from '../dom.js';
import { ask, catalogue } from '../engine/library.js';
import { fileButton } from '../file-button.js';
import { href } from '../router.js';
import { isStorageKept, MAY_BE_EVICTED } from '../store/persistence.js';
import { store } from '../store/store.js';
import { offerUndo } from '../undo.js';
import { counted } from '../wording.js';
import { editDetails } from './details.js';
import { KeptGame } from './kept.js';
import { GAME, listedRecords } from './records.js';
import { saveGame } from './share.js';

/** @import { Visit } from '../router.js' */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const WHERE =
  'Your games are kept in this browser, for this address. “Save all” puts them and your ' +
  'progress into one file, which “Restore” opens in any other.';

/** @param {Visit} visit */
export async function show({ main, signal }) {
  const list = html('ul', { class: 'kept-games' });
  const empty = html('p', { class: 'card muted' }, 'Games that you play or analyse appear here.');
  const draw = () => {
    const games = listedRecords().map(([id, record]) => new KeptGame(id, record));
    list.replaceChildren(...games.map((game) => row(game, draw, signal)));
    empty.hidden = games.length > 0;
  };
  const ways = html(
    'div',
    { class: 'row' },
    html('a', { class: 'button primary', href: href('new') }, 'New game'),
    html('a', { class: 'button', href: href('open') }, 'Open or paste'),
    button({}, () => alongside(saveBackup()), 'Save all'),
    fileButton('Restore', (files) => openFiles(files, { areOwnGames: true })),
  );
  const where = html('p', { class: 'muted' }, WHERE);
  main.append(
    html('div', { class: 'sheet' }, html('h1', {}, 'Your games'), ways, empty, list, where),
  );
  draw();
  store.watch(GAME, draw, signal);
  if (empty.hidden && !(await isStorageKept())) where.append(` ${MAY_BE_EVICTED}`);
}

/**
 * @param {KeptGame} game
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
function row(game, onChange, signal) {
  const { tree, title, isInPlay } = game;
  const remove = () => {
    game.remove();
    offerUndo(`“${title}” is deleted.`);
    onChange();
  };
  const result = isInPlay ? 'In play' : (tree.outcome?.result.replaceAll('1/2', '½') ?? '');
  const picture = html('span', { class: 'thumbnail', 'aria-hidden': 'true' });
  const rules = html('span', { class: 'muted rules' });
  const words = html(
    'span',
    { class: 'words' },
    html('strong', {}, title),
    html('span', { class: 'muted' }, factsOf(game).join(' · ')),
    rules,
  );
  onceSeen(picture, () => alongside(illustrate(game, picture, rules, signal)));
  return html(
    'li',
    { class: 'card' },
    html('a', { href: href(isInPlay ? 'play' : 'analyse', [game.id]) }, picture, words),
    html('span', { class: 'result' }, result),
    iconButton('edit', `Name and tags of ${title}`, () => editDetails(game, onChange)),
    iconButton('save', `Save ${title}`, () => alongside(saveGame(game))),
    iconButton('remove', `Delete ${title}`, remove),
  );
}

/** @param {KeptGame} game */
function factsOf({ tree, terms, source, changed }) {
  const origin = terms ? 'Played here' : source ? `A copy of ${source.label}` : 'Analysis';
  const { initial = 0, increment = 0 } = terms?.clock ?? {};
  const clock = initial > 0 ? [`${initial / 60_000}+${increment / 1000}`] : [];
  return [origin, ...clock, counted(tree.root.end.depth, 'turn'), WHEN.format(changed)];
}

/**
 * Fills in what only the library knows: the last position, and the rule set in words.
 * @param {KeptGame} game
 * @param {HTMLElement} picture
 * @param {HTMLElement} rules
 * @param {AbortSignal} signal
 */
async function illustrate({ tree, place }, picture, rules, signal) {
  const { standard } = await catalogue();
  const changes = tree.rules.slice(standard.length).trim();
  rules.textContent = changes ? `Other rules: ${changes}` : 'Standard rules';
  const pitch = new Pitch({ still: true, nearSide: place.nearSide });
  pitch.show({ board: await ask({ ask: 'look', line: tree.lineTo(tree.root.end) }, signal) });
  picture.append(pitch.element);
}

/**
 * A long list would otherwise draw hundreds of pitches that nobody sees.
 * @param {Element} element
 * @param {() => void} onSeen
 */
function onceSeen(element, onSeen) {
  new IntersectionObserver((entries, observer) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    onSeen();
  }).observe(element);
}
