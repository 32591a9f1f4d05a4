// The backup: one file that brings everything back in another browser, and adds nothing twice.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { upload } from './gestures.js';
import { pageTest, taka } from './harness.js';
import { FRIEND, User } from './user.js';

const SEEDS = [1, 2, 3];
const GAMES_IN_A_COLLECTION = 9;

/**
 * Runs in the browser, and fills its storage with games of every kind, through the page's own code.
 * @param {{seed: number, count: number}} order
 */
async function collect({ seed, count }) {
  const load = (/** @type {string} */ path) => import(new URL(path, location.href).href);
  const [{ ask, catalogue }, { KeptGame }, { treeOf }, { startGame }, { store }] =
    await Promise.all(
      ['engine/library.js', 'game/kept.js', 'game/open.js', 'play/start.js', 'store/store.js'].map(
        load,
      ),
    );
  const below = (/** @type {number} */ limit) => (seed = (seed * 48271 + 11) % 0x7fffffff) % limit;
  const pick = (/** @type {any[]} */ options) => options[below(options.length)];
  const words = () => pick(['', 'a } b', 'Zoë “1-0” \\', '[Event "x"]', '李 ; (1. e3-e5)', '%']);
  const starts = [
    (await catalogue()).start,
    '10/10/10/2p7/10/10/10/10/10/10/10/10/10/P9 b c4:n 3 9',
  ];
  for (let made = 0; made < count; made++) {
    const line = { start: pick(starts), rules: pick(['1', '1 kicks=three']), turns: [] };
    const terms = {
      bots: { white: null, black: pick([null, 2]) },
      clock: pick([undefined, { initial: 60_000, increment: 2000 }]),
    };
    const game = below(2)
      ? await startGame(line, terms, new AbortController().signal)
      : KeptGame.create({ tree: await treeOf(line), isListed: true });
    const { tree } = game;
    game.amend('Name', () => (game.name = `${words()}${below(2)}`));
    for (let edits = pick([0, 0, 3, 8]); edits > 0; edits--) {
      const parent = below(3) ? tree.root.end : pick([tree.root, ...tree.mainLine()]);
      const { turns } = await ask({ ask: 'look', line: tree.lineTo(parent) });
      const turn = pick(turns.filter((/** @type {any} */ { text }) => !text.endsWith('#'))).text;
      game.amend('Play', () => {
        const node = parent === tree.root.end ? tree.play(turn) : tree.add(parent, turn);
        Object.assign(node, { marks: pick([[], ['?!']]), comments: [words()].filter(Boolean) });
      });
    }
    const endings = [
      () => {},
      () => tree.takeBackTo(pick([tree.root, tree.root.end.parent ?? tree.root])),
      () => (tree.outcome = { result: '0-1', reason: 'resignation' }),
      () => tree.tags.set('Site', words()),
    ];
    game.amend('End', pick(endings));
    game.remember({ at: String(below(4)), nearSide: pick(['white', 'black']) });
    store.write(pick([`lesson:moving:${made}`, `new-kind:${made}`]), pick([true, { of: words() }]));
  }
}

/**
 * All that is stored, with each game's turns in one order and its tags as a map.
 * @param {User} user
 */
async function stored({ page }) {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  const parsed = entries.map(([key, text]) => {
    const value = JSON.parse(text);
    if (value.tree) value.tree.tags = { ...Object.fromEntries(value.tree.tags), Rules: undefined };
    return [key, value];
  });
  return Object.fromEntries(parsed);
}

/**
 * @param {User} user
 * @param {string} file
 * @param {string} report
 */
async function restore(user, file, report) {
  await user.gui.open('#games');
  await user.clearNotices();
  await upload(user.page, { 'backup.tmn': file });
  await user.notice(report).waitFor();
}

pageTest('random collections come back whole, once, and pass taka check', async (gui) => {
  const user = new User(gui);
  await gui.open('#games');
  for (const seed of SEEDS) {
    await user.page.evaluate(collect, { seed, count: GAMES_IN_A_COLLECTION });
    const [file, before] = [await user.saved('Save all'), await stored(user)];
    const { games, warnings } = JSON.parse(taka(['check', '-', '--json'], file));
    assert.deepEqual([games, warnings], [GAMES_IN_A_COLLECTION, 0]);
    await user.forget();
    await restore(user, file, '9 games added');
    assert.deepEqual(await stored(user), before, `seed ${seed}`);
    await restore(user, file, '0 games added, and 9 here already');
    assert.deepEqual(await stored(user), before, `seed ${seed}, again`);
    await user.forget();
  }
});

pageTest('a game goes on where it was, and two that went different ways both stay', async (gui) => {
  const user = new User(gui);
  /** @type {(turn: string) => Promise<string>} */
  const backupAfter = async (turn) => {
    await user.follow('Play');
    await user.enter(turn);
    await user.follow('Games');
    return user.saved('Save all');
  };
  await user.newGame({ Opponent: FRIEND, Clock: '30+20' });
  const [early, late] = [await backupAfter('e3-e5'), await backupAfter('d10-d8')];
  await restore(user, early, '0 games added');

  await user.forget();
  await restore(user, early, '1 game added');
  await restore(user, late.replace(/d10-d8.*/, ''), '1 game added');
  await restore(user, late, '1 game added');
  assert.equal((await user.games()).length, 1);
  for (let restored = 0; restored < 2; restored++) await user.undo();
  await backupAfter('b9-a9');
  await restore(user, late, '1 game added');
  await restore(user, late, '0 games added');
  assert.deepEqual(await user.games(), ['White – Black In play', 'White – Black In play']);
});

pageTest('progress is saved without any game, and the backup opens from any view', async (gui) => {
  const user = new User(gui);
  await gui.open('#learn/chips/1');
  await user.press('Menu');
  await user.choose({ Theme: 'Dark' });
  await user.page.evaluate(() => localStorage.setItem('taka:1:lesson:chips:1', 'true'));
  await gui.open('#games');
  const file = await user.saved('Save all');
  taka(['check', '-'], file);
  await user.forget();
  await gui.open('#open');
  await upload(user.page, { 'backup.tmn': file });
  await user.notice('Your progress is restored').waitFor();
  assert.deepEqual(await user.games(), []);
  await user.page.locator(':root[data-theme=dark]').waitFor();
  await user.follow('Learn');
  await user.page.getByText('1 of 11 lessons done').waitFor();
});

pageTest('the file that “Save all” wrote in 0.2.0 comes back under Games, once', async (gui) => {
  const user = new User(gui);
  const file = readFileSync(new URL('stored/save-all-0.2.0.tmn', import.meta.url), 'utf8');
  await restore(user, file, '3 games added');
  await restore(user, file, '0 games added, and 3 here already');
  const games = ['Ann – Bob', 'White – Black 1-0', 'You – Bot 2 In play'];
  assert.deepEqual((await user.games()).sort(), games);
});
