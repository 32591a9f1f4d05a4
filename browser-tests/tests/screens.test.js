// Every view on screens of every size, in light and in dark.

import assert from 'node:assert/strict';
import { assertAccessible, assertFits, assertInView, SMALL_SCREENS } from './access.js';
import { upload } from './gestures.js';
import { LAPTOP, pageTest, PHONE, taka } from './harness.js';
import { FRIEND, SHORT_GAME, User } from './user.js';

const PLAYED = taka(['selfplay', '--games', '3', '--seed', '1', '--nodes', '30']);
const ARCHIVE = `${PLAYED}\n[White "${'W'.repeat(200)}"]\n\n1. e3-e5\n\n[White "Ann"]\n\n1. e3-f6\n`;
const REVIEWED = `[Event "Winter cup"]\n[White "Ann"]\n[Black "Bob"]\n[WhiteSummary ""]

1. e3-e5 $14 {[%eval cp 40] White takes the middle.} d10-d8?? {[%eval cp -300]}
(1... b9-a9! {[%eval cp 15] This holds.} 2. b6-a6 (2. i6-j6?!) a9-b9)
2. f3>f7:s? {[%eval cp 60]} b9-a9 {[%eval cp -20]} 3. f7~g8:s {[%eval cp -90]}`;

/** @type {Record<string, (user: User) => Promise<unknown>>} Each brings a view to a busy state. */
const TABLES = {
  async 'first visit'(user) {
    await user.gui.open();
    await user.waitForStatus('The first goal wins');
  },
  async 'a one-two on the clock'(user) {
    await user.newGame({ Opponent: '8', Clock: '30+20' });
    await user.click('f3', 'e3');
  },
  async goal(user) {
    await user.newGame({ Opponent: FRIEND, Clock: '' });
    await user.enter(...SHORT_GAME);
    await user.waitForStatus('Goal!');
  },
  async review(user) {
    await user.analyse(REVIEWED);
    await user.turn('d10-d8').click();
    await user.waitForStatus('Better');
  },
  async 'try again'(user) {
    await user.press('Try again: 2. f3>f7:s');
    await user.waitForStatus('Find a better turn');
  },
  async 'lesson failed'(user) {
    await user.gui.open('#learn/one-twos/1');
    await user.waitForStatus('by way of');
    await user.enter('e5>a9,a9>e5:s');
    await user.waitForStatus('Not quite');
  },
  async lesson(user) {
    await user.gui.open('#learn/facing/2');
    await user.click('e5');
  },
  async puzzle(user) {
    await user.gui.open('#puzzles/1');
    await user.waitForStatus('scores in');
    await user.press('Hint');
    await user.waitForStatus('Look at');
  },
  async editor(user) {
    await user.gui.open('#editor');
    await user.button('Play from here').waitFor();
  },
};

/** @type {typeof TABLES} */
const SHEETS = {
  async 'new game'({ gui, page }) {
    await gui.open('#new');
    await page.getByText('Rules: standard').click();
  },
  async 'broken game'(user) {
    await user.paste('1. d10-d8');
    await user.page.getByRole('dialog').waitFor();
  },
  async 'long words'(user) {
    await user.press('Close');
    await user.analyse(`[White "${'W'.repeat(200)}"]\n\n1. e3-e5 {${'x'.repeat(500)}}`);
  },
  async games(user) {
    await user.gui.open('#games');
    await user.page.locator('.thumbnail .pitch').nth(2).waitFor();
  },
  async tags({ page }) {
    await page.getByRole('button', { name: 'Name and tags of Ann' }).click();
  },
  async lessons({ gui, page }) {
    await gui.open('#learn');
    await page.locator('.lessons li:last-child .trail').waitFor();
  },
  async rules({ gui, page }) {
    await gui.open('#rules');
    await page.locator('.illustrated:last-of-type .trail').waitFor();
  },
  async notation(user) {
    await user.gui.open('#tmn');
    await user.page.locator('.trail').waitFor({ state: 'attached' });
  },
  async archive({ gui, page }) {
    await gui.open('#archives');
    await upload(page, { [`${'long'.repeat(20)}.tmn`]: '1. e3-e5', 'league.tmn': ARCHIVE });
    await page.getByText('5 games, 1 broken').waitFor();
  },
  async explorer(user) {
    await user.press('Explore');
    await user.page.locator('.explorer tbody').waitFor();
    await user.press('Menu');
  },
};

pageTest(
  'every view is accessible, fits, and has what play needs in view on small screens',
  async (gui) => {
    const { page } = gui;
    for (const [name, prepare] of Object.entries({ ...TABLES, ...SHEETS })) {
      await page.setViewportSize(LAPTOP.viewport);
      await prepare(new User(gui));
      await assertAccessible(page, name);
      for (const size of name in TABLES ? SMALL_SCREENS : [PHONE.viewport]) {
        await assertFits(page, name, size);
        if (name in TABLES) await assertInView(page, `${name} at ${size.width}×${size.height}`);
      }
    }
  },
);

pageTest(
  'on a phone the clocks sit at their ends, a task stays in view, and the strip has variations',
  async (gui) => {
    const user = new User(gui);
    const { page } = user;
    const top = async (/** @type {string} */ part) => (await page.locator(part).boundingBox())?.y;
    await user.newGame({ Opponent: FRIEND, Clock: '30+20' });
    for (const order of [
      ['.seat.black', '#pitch', '.seat.white'],
      ['.seat.white', '#pitch', '.seat.black'],
    ]) {
      const [far = NaN, pitch = NaN, near = NaN] = await Promise.all(order.map(top));
      assert.ok(far < pitch && pitch < near, String(order));
      await user.press('Flip the pitch');
    }
    await assertAccessible(page, 'phone');

    await TABLES.lesson(user);
    const isUncovered = await page.locator('#status h2').evaluate((task) => {
      const { left, right, bottom } = task.getBoundingClientRect();
      return [left + 4, right - 4].every((x) => document.elementFromPoint(x, bottom - 8) === task);
    });
    assert.ok(isUncovered);
    assert.match((await page.locator('.compass-point').allInnerTexts()).join(''), /^[NESW]{3}$/);

    await user.analyse(REVIEWED);
    await page.locator('.stop', { hasText: '(1… b9-a9!)' }).tap();
    await user.press('Next turn');
    await page.locator('.stop[aria-current]', { hasText: '2. b6-a6' }).waitFor();
  },
  PHONE,
);
