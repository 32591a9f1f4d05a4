// Archives: their lists, their games and the explorer.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { test } from 'node:test';
import { matching } from '../../engine/web/archives/search.js';
import { upload, watchFor } from './gestures.js';
import { pageTest, serverTest, transportTest } from './harness.js';
import { User } from './user.js';

const CUP = `[White "Ann"]\n[Black "Zoë"]\n[Result "1-0"]\n\n1. e3-e5 d10-d8 2. b6-a6 1-0

[White "Bob"]\n[Black "Ann"]\n\n1. e3-f6

[White "<img src=x>"]\n[Black "Bob"]\n[Result "1/2-1/2"]\n\n1. e3-e5 b9-a9 1/2-1/2

[White "Cy"]\n[Black "Bob"]\n[Result "0-1"]\n\n1. b6-a6 d10-d8 2. e3-e5 i9-j9 0-1
`;

const LEAGUE = Array.from(
  { length: 10_000 },
  (_, index) => `[White "Player ${index + 1}"]\n\n1. e3-e5 *\n`,
).join('\n');

/**
 * @param {User} user
 * @param {Record<string, string | Buffer>} files
 */
async function open(user, files) {
  await user.gui.open('#archives');
  await upload(user.page, files);
}

/**
 * The numbers of the listed games, once the list says `count`.
 * @param {User} user
 * @param {string} count
 */
async function listed({ page }, count) {
  await page.getByRole('status').getByText(count, { exact: true }).waitFor();
  return (await page.locator('.games td.number').allTextContents()).map(Number);
}

pageTest('games are searched by number, name and result, and sorted', async (gui) => {
  const user = new User(gui);
  const search = user.page.getByRole('searchbox');
  await open(user, { 'cup.tmn': CUP });
  assert.deepEqual(await listed(user, '4 games, 1 broken'), [1, 2, 3, 4]);
  const searches = { 1: [1], draw: [3], zoe: [1], 'bob 0-1': [4], broken: [2], '<img': [3] };
  for (const [text, numbers] of Object.entries(searches)) {
    await search.fill(text);
    assert.deepEqual(await listed(user, '1 of 4 games'), numbers, text);
  }
  assert.equal(await user.page.locator('.games img').count(), 0);
  await search.fill('zzz');
  assert.deepEqual(await listed(user, 'No match'), []);
  await search.fill('bob');
  await user.press('Turns');
  assert.deepEqual(await listed(user, '3 of 4 games'), [2, 3, 4]);
  await user.press('Turns');
  await user.page.reload();
  assert.deepEqual(await listed(user, '3 of 4 games'), [4, 3, 2]);
  await search.fill('1');
  await search.press('Enter');
  assert.deepEqual(await user.turns(3), ['e3-e5', 'd10-d8', 'b6-a6']);
});

test('a search matches whole words, results and parts of dates', () => {
  const rows = [
    ['Level 3', 'Zoë', 'Drawbridge', '2026-01-01', '0-1'],
    ['Level 30', 'Ann', 'Cup 1-0', '2026-10-01', '1/2-1/2'],
    ['Ann', '李明', 'Cup', '2025-01-26', '1-0'],
  ].map(([white, black, event, date, result], index) => {
    return { white, black, event, date, result, length: 1, number: index + 1 };
  });
  const searches = {
    '1-0': [3],
    '1–0': [3],
    '"1-0"': [2],
    draw: [2],
    'draw*': [1],
    '"level 3"': [1],
    '“level 3”': [1],
    'white:ann': [3],
    'player:ann result:draw': [2],
    2026: [1, 2],
    '2026-01': [1],
    'date:2026-1': [],
    '01-01': [],
    李: [3],
    an: [],
  };
  for (const [search, numbers] of Object.entries(searches)) {
    assert.deepEqual(
      matching(rows, search).map(({ number }) => number),
      numbers,
      search,
    );
  }
});

pageTest('the list comes back as it was left, and Next game follows its order', async (gui) => {
  const user = new User(gui);
  const game = (/** @type {number} */ index) => `1. e3-e5 ${index % 2 ? '0-1' : '1-0'}\n\n`;
  await open(user, { 'cup.tmn': CUP, 'long.tmn': [...Array(400).keys()].map(game).join('') });
  await listed(user, '400 games');
  await user.page.getByRole('searchbox').fill('1-0');
  await user.press('No.');
  await user.page.getByLabel('Page', { exact: true }).fill('3');
  await user.page.keyboard.press('Enter');
  await user.page.getByRole('link', { name: 'Game 121' }).scrollIntoViewIfNeeded();
  const scrolled = await user.page.evaluate(() => scrollY);
  await user.follow('Game 121');
  await user.follow('Next game');
  await user.page.getByRole('link', { name: 'long.tmn, game 119' }).waitFor();
  const bookmark = user.page.url();
  await user.follow('Archives');
  await user.page.locator('tr[aria-current]', { hasText: '119' }).waitFor();
  assert.equal((await listed(user, '200 of 400 games'))[0], 199);
  assert.match(user.page.url(), /search=1-0&order=down&page=3&game=119$/);
  await user.page.waitForFunction((y) => scrollY === y && y > 0, scrolled);

  await user.forget();
  await user.page.goto(bookmark);
  await user.page.getByRole('link', { name: 'long.tmn, game 119' }).waitFor();
});

pageTest('a file that is not UTF-8 says so, and opens in the encoding chosen', async (gui) => {
  const user = new User(gui);
  await open(user, { 'club.tmn': Buffer.from('[White "José"]\n\n1. e3-e5 *\n', 'latin1') });
  await user.page.getByText('This file is not UTF-8').waitFor();
  await user.choose({ Encoding: 'windows-1252' });
  await user.page.getByRole('cell', { name: 'José' }).waitFor();
  await user.page.reload();
  await user.follow('Game 1');
  await user.page.getByRole('heading', { name: 'José' }).waitFor();
});

pageTest('a broken game is listed with its reason, and the others open round it', async (gui) => {
  const user = new User(gui);
  await open(user, { 'cup.tmn.gz': gzipSync(CUP) });
  await user.page.getByRole('cell', { name: /Bob – Ann.*e3-f6.*a row, a column/ }).click();
  await user.page.getByRole('dialog').getByText('e3-f6').waitFor();
  await user.page.keyboard.press('Escape');
  await user.follow('Game 1');
  await user.follow('Next game');
  await user.turn('b9-a9').waitFor();
  await user.follow('cup.tmn.gz, game 3');
  await listed(user, '4 games, 1 broken');
});

transportTest(
  'an archive, a game and the turn in it outlast a reload and their tab',
  async (gui) => {
    const first = new User(gui);
    await open(first, { 'cup.tmn': CUP });
    await first.follow('Game 4');
    await first.turn('e3-e5').click();
    await first.page.reload();
    await first.turn('e3-e5').and(first.page.locator('[aria-current]')).waitFor();
    await first.page.goBack();
    await listed(first, '4 games, 1 broken');

    const user = new User(await gui.newTab());
    await first.page.close();
    await user.gui.open('#archives');
    await user.follow('Game 4');
    await user.turn('e3-e5').and(user.page.locator('[aria-current]')).waitFor();
  },
);

pageTest('10,000 games open with a sign of loading, a page at a time', async (gui) => {
  const user = new User(gui);
  await gui.open('#archives');
  const wasLoading = await watchFor(user.page, 'Reading… 1,000 games');
  await upload(user.page, { 'league.tmn': LEAGUE });
  assert.equal((await listed(user, '10,000 games')).length, 50);
  assert.ok(await wasLoading());
  await user.press('Next page');
  assert.equal((await listed(user, '10,000 games'))[0], 51);
  await user.press('White');
  await user.press('White');
  assert.equal((await listed(user, '10,000 games'))[0], 10_000);
  await user.follow('Game 10000');
  await user.page.getByRole('heading', { name: 'Player 10000' }).waitFor();
});

pageTest('the last file chosen stays on show, and two at once both open', async (gui) => {
  const user = new User(gui);
  await gui.open('#archives');
  await upload(user.page, { 'one.tmn': '1. e3-e5', 'cup.tmn': CUP });
  await listed(user, '4 games, 1 broken');
  await user.follow('one.tmn');
  await listed(user, '1 game');
  await user.press('Close');
  await listed(user, '4 games, 1 broken');
  await user.press('Undo');
  await listed(user, '1 game');
});

transportTest(
  'a picture is no archive, a cut one says so, and one game just opens',
  async (gui) => {
    const user = new User(gui);
    const picture = readFileSync(new URL('../../docs/gui.png', import.meta.url));
    await open(user, { 'cat.png': picture, 'notes.txt': 'Why e3-e5?', 'cup.tmn': CUP });
    await user.notice('“cat.png” is not a TMN archive').waitFor();
    await user.notice('“notes.txt” is not a TMN archive').waitFor();
    await listed(user, '4 games, 1 broken');
    assert.equal(await user.page.locator('.tabs a').count(), 1);
    await upload(user.page, { 'cut.gz': gzipSync(LEAGUE).subarray(0, 2000) });
    await user.page.getByText('The list ends early').waitFor();
    await upload(user.page, { 'game.tmn': '1. b6-a6' });
    assert.deepEqual(await user.turns(1), ['b6-a6']);
  },
);

pageTest('without storage for files an archive still opens, with a warning', async (gui) => {
  const user = new User(gui);
  await user.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  });
  await open(user, { 'cup.tmn': CUP });
  await user.notice('“cup.tmn” is open only until a reload').waitFor();
  await listed(user, '4 games, 1 broken');
});

pageTest('the first form of a stored archive opens', async (gui) => {
  const user = new User(gui);
  await gui.open('#rules');
  await user.page.evaluate((text) => {
    const file = { id: 'old', name: 'old.tmn', added: 1, blob: new Blob([text]) };
    const request = indexedDB.open('taka', 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore('archives', { keyPath: 'id' }).put(file);
    return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
  }, CUP);
  await gui.open('#archives/old');
  await listed(user, '4 games, 1 broken');
});

/** @param {User} user */
async function explored({ page }) {
  const rows = page.locator('.explorer tbody tr');
  await rows.first().waitFor();
  return Promise.all((await rows.all()).map((row) => row.locator('td').allTextContents()));
}

transportTest(
  'the explorer counts turns across transpositions, and leads to a game',
  async (gui) => {
    const user = new User(gui);
    await open(user, { 'cup.tmn': CUP });
    await user.press('Explore');
    assert.deepEqual(await explored(user), [
      ['e3-e5', '2', '75%', '1'],
      ['b6-a6', '1', '0%', '4'],
    ]);
    for (const name of ['e3-e5', 'd10-d8', 'b6-a6']) {
      await user.page.locator('.explorer').getByRole('button', { name }).click();
    }
    assert.deepEqual(await explored(user), [['i9-j9', '1', '100%', '4']]);
    await user.follow('Game 4');
    await user.turn('i9-j9').and(user.page.locator('[aria-current]')).waitFor();
  },
);

serverTest('the explorer counts every game again after a restart of the server', async (gui) => {
  const user = new User(gui);
  await open(user, { 'league.tmn': LEAGUE });
  await listed(user, '10,000 games');
  await gui.restartServer();
  await user.press('Explore');
  assert.deepEqual(await explored(user), [['e3-e5', '10,000', '–', '1']]);
});
