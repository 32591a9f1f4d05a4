// Lessons, puzzles, archives, the editor and the review on every screen, in light and in dark.

import assert from 'node:assert/strict';
import { assertAccessible, assertInView } from './access.js';
import { upload } from './gestures.js';
import { LAPTOP, pageTest, PHONE, serverTest, taka } from './harness.js';
import { User } from './user.js';

const PLAYED = taka(['selfplay', '--games', '3', '--seed', '1', '--nodes', '30']);
const ARCHIVE = `${PLAYED}\n[White "${'W'.repeat(200)}"]\n\n1. e3-e5\n\n[White "Ann"]\n\n1. e3-f6\n`;
const REVIEWED = `[White "Ann"]\n[Black "Bob"]\n[WhiteSummary ""]

1. e3-e5 {[%eval cp 40]} d10-d8?? {[%eval cp -300]} (1... b9-a9 {[%eval cp 15]})
2. f3>f7:s? {[%eval cp 60]} b9-a9 {[%eval cp -20]} 3. f7~g8:s {[%eval cp -90]}`;

/** @type {Record<string, (user: User) => Promise<unknown>>} Each brings a view to a busy state. */
const SHEETS = {
  async lessons({ gui, page }) {
    await gui.open('#learn');
    await page.locator('.lessons li:last-child .trail').waitFor();
  },
  async rules({ gui, page }) {
    await gui.open('#rules');
    await page.locator('.illustrated:last-of-type .trail').waitFor();
  },
  async notation({ gui, page }) {
    await gui.open('#tmn');
    await page.locator('.trail').waitFor({ state: 'attached' });
  },
  async 'no archive'({ gui, page }) {
    await gui.open('#archives');
    await page.locator('.drop-zone').waitFor();
  },
  async archive({ page }) {
    await upload(page, { [`${'long'.repeat(20)}.tmn`]: '1. e3-e5', 'league.tmn': ARCHIVE });
    await page.getByText('5 games, 1 broken').waitFor();
  },
  async explorer(user) {
    await user.press('Explore');
    await user.page.getByLabel('Engine', { exact: true }).uncheck();
    await user.page.locator('.explorer tbody').scrollIntoViewIfNeeded();
  },
  async review(user) {
    await user.analyse(REVIEWED);
    await user.turn('d10-d8').click();
    await user.waitForStatus('Better');
    await user.page.locator('.review').scrollIntoViewIfNeeded();
  },
};

/** @type {typeof SHEETS} */
const TABLES = {
  async lesson(user) {
    await user.gui.open('#learn/moving/1');
    await user.ready();
  },
  async 'lesson failed'(user) {
    await user.gui.open('#learn/one-twos/1');
    await user.waitForStatus('by way of');
    await user.enter('e5>a9,a9>e5:s');
    await user.waitForStatus('Not quite');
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
  async 'try again'(user) {
    await user.analyse(REVIEWED);
    await user.press('Try again: 2. f3>f7:s');
    await user.waitForStatus('Find a better turn');
  },
};

for (const device of [LAPTOP, PHONE]) {
  pageTest(
    `the views for study are accessible at ${device.viewport.width} px`,
    async (gui) => {
      for (const [name, prepare] of Object.entries({ ...SHEETS, ...TABLES })) {
        await prepare(new User(gui));
        await assertAccessible(gui.page, name);
      }
    },
    device,
  );
}

pageTest(
  'a task’s pitch, words and buttons are in view together on small screens',
  async (gui) => {
    for (const [name, prepare] of Object.entries(TABLES)) {
      await prepare(new User(gui));
      await assertInView(gui.page, name);
    }
  },
  PHONE,
);

serverTest('a transport that cannot start has its reason shown', async (gui) => {
  const body = `const fail = async () => { throw new Error('this browser has no SIMD'); };
    export { fail as ask, fail as give, fail as openEngine };`;
  await gui.page.route('**/transport.js', (route) =>
    route.fulfill({ body, contentType: 'text/javascript' }),
  );
  for (const view of ['#play', '#learn', '#puzzles', '#analyse', '#editor']) {
    await gui.open(view);
    await gui.page.reload();
    await gui.page.getByText('This browser has no SIMD.').waitFor();
    assert.equal(await gui.page.getByText('keeps trying').count(), 0);
  }
});
