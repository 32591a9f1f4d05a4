// The list of the user's games: `#games`.

import { alongside } from '../activity.js';
import { button, download, html, iconButton } from '../dom.js';
import { inform } from '../notice.js';
import { href } from '../router.js';
import { isStorageKept, MAY_BE_EVICTED } from '../store/persistence.js';
import { counted } from '../wording.js';
import { KeptGame } from './kept.js';
import { saveGame, tmnOf } from './share.js';

/** @import { Visit } from '../router.js' */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** @param {Visit} visit */
export async function show({ main, signal }) {
  const list = html('ul', { class: 'kept-games' });
  const empty = html('p', { class: 'card muted' }, 'Games that you play or analyse appear here.');
  const saveAll = button({}, () => alongside(saveEveryGame()), 'Save all');
  const draw = () => {
    const games = KeptGame.listed();
    list.replaceChildren(...games.map((game) => row(game, draw)));
    empty.hidden = games.length > 0;
    saveAll.hidden = games.length === 0;
  };
  const ways = html(
    'div',
    { class: 'row' },
    html('a', { class: 'button primary', href: href('new') }, 'New game'),
    html('a', { class: 'button', href: href('open') }, 'Open or paste'),
    saveAll,
  );
  const where = html('p', { class: 'muted' }, 'They are kept in this browser, for this address.');
  main.append(
    html('div', { class: 'sheet' }, html('h1', {}, 'Your games'), ways, empty, list, where),
  );
  draw();
  KeptGame.watch('', draw, signal);
  if (!saveAll.hidden && !(await isStorageKept())) where.append(` ${MAY_BE_EVICTED}`);
}

/**
 * @param {KeptGame} game
 * @param {() => void} onChange
 */
function row(game, onChange) {
  const { tree, terms, title } = game;
  const isInPlay = terms && !tree.outcome;
  const length = tree.root.end.depth;
  const facts = [
    terms ? 'Played here' : (game.source?.label ?? 'Analysis'),
    counted(length, 'turn'),
    WHEN.format(game.changed),
  ];
  const remove = () => {
    const restore = game.remove();
    const run = () => {
      restore();
      onChange();
    };
    inform(`“${title}” is deleted.`, { label: 'Undo', run });
    onChange();
  };
  const result = isInPlay ? 'In play' : (tree.outcome?.result.replaceAll('1/2', '½') ?? '');
  return html(
    'li',
    { class: 'card' },
    html(
      'a',
      { href: href(isInPlay ? 'play' : 'analyse', [game.id]) },
      html('strong', {}, title),
      html('span', { class: 'muted' }, facts.join(' · ')),
    ),
    html('span', { class: 'result' }, result),
    iconButton('save', `Save ${title}`, () => alongside(saveGame(game))),
    iconButton('remove', `Delete ${title}`, remove),
  );
}

async function saveEveryGame() {
  const texts = await Promise.all(KeptGame.listed().map(({ tree }) => tmnOf(tree)));
  download('taka-games.tmn', texts.map((text) => `${text.trimEnd()}\n`).join('\n'));
}
