// A game of an archive, in analysis. It is read from the file at each visit, and so never changes.

import { analyse } from '../analysis/view.js';
import { KeptGame } from '../game/kept.js';
import { showFault, tellWarnings } from '../game/open.js';
import { go, withQuery } from '../router.js';
import { html } from '../dom.js';
import { ListPlace, PAGE_LENGTH } from './place.js';

/**
 * @import { Visit } from '../router.js'
 * @import { Archive, Listed } from './archive.js'
 */

/**
 * @param {Archive} archive
 * @param {Visit} visit
 */
export async function showGame(archive, visit) {
  const { main, path, query, signal } = visit;
  const [number, rules] = [Number(path[1]), query.get('rules') ?? undefined];
  const waiting = main.appendChild(html('p', { class: 'sheet muted' }, 'Reading the archive…'));
  await archive.read(signal).finally(() => waiting.remove());
  if (!archive.rows[number - 1]) throw new Error('the archive has no game with that number');
  const opened = await archive.game(number, { rules, signal });

  const place = new ListPlace(archive.id, query);
  const rows = place.arrange(archive.rows);
  const index = rows.findIndex((row) => row.number === number);
  place.game = number;
  place.page = Math.floor(Math.max(0, index) / PAGE_LENGTH) + 1;
  const home = withQuery(place.addressOf(number), { rules });
  const { gameAddress = '' } = ListPlace.latest;
  place.remember();

  if (opened.kind === 'broken') {
    go(place.address, { replace: true });
    return showFault(opened, (name) => go(withQuery(home, { rules: name })));
  }
  if (opened.kind !== 'game') return;
  const address = (/** @type {Listed | undefined} */ row) => row && place.addressOf(row.number);
  const source = {
    label: `${archive.name}, game ${number}`,
    href: place.address,
    previous: address(rows.findLast((row, at) => at < index && !row.fault)),
    next: address(rows.find((row, at) => at > index && !row.fault)),
  };
  const game = KeptGame.unstored({ tree: opened.game, source }, home);
  const [lastGame, lastQuery] = gameAddress.split('?');
  const at = lastGame === home.split('?')[0] && new URLSearchParams(lastQuery).get('at');
  if (at && !query.has('at')) query.set('at', at);
  tellWarnings(opened.warnings);
  await analyse(game, visit, (own) => place.remember({ gameAddress: own }));
}
