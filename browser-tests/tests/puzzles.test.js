// Puzzles, and what is kept of them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { upload } from './gestures.js';
import { pageTest, transportTest } from './harness.js';
import { User } from './user.js';

/** @param {string} path From the repository's root. */
function startsIn(path) {
  const text = readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
  return [...text.matchAll(/^\[FEN "(.*)"\]/gm)].map(([, start]) => start);
}

const STARTS = startsIn('engine/web/puzzles.tmn');
/** The puzzles of version 0.1.0, whose first is a goal in 2 that begins with `SOLUTION`. */
const OLD_STARTS = startsIn('engine/tests/study/data/puzzles-0.1.0.tmn');
const NUMBER = STARTS.indexOf(OLD_STARTS[0]) + 1;
const SOLUTION = 'c10*i10,h10<-i10:s';

/** @param {User} user */
async function shoot(user) {
  await user.waitForStatus('scores in 1');
  await user.press('Hint');
  await user.page.locator('#pitch .highlight').waitFor();
  await user.press('Hint');
  await user.waitForStatus('Try this');
  const words = (await user.page.locator('#status .detail').textContent()) ?? '';
  await user.click(...new Set(words.match(/[a-j]\d+/g)));
  await user.waitForStatus('Solved');
}

/**
 * @param {User} user
 * @param {number} count
 */
async function waitForSolved({ page }, count) {
  await page.getByText(`${count} of ${STARTS.length} solved`, { exact: true }).waitFor();
}

pageTest('a puzzle waits half solved over a reload, and stays solved in every tab', async (gui) => {
  const [user, other] = [new User(gui), new User(await gui.newTab())];
  await other.gui.open('#puzzles');
  await waitForSolved(other, 0);
  await gui.open(`#puzzles/${NUMBER}`);
  await user.page.bringToFront();
  await user.enter(SOLUTION);
  await user.waitForStatus('Right. Black answers');
  await user.follow('Learn');
  await user.page.reload();
  await user.follow('Puzzles');
  await shoot(user);
  await waitForSolved(other, 1);
  await user.follow('Next puzzle');
  await user.waitForPosition(STARTS[NUMBER]);
  await user.page.reload();
  await user.page.getByLabel(`Puzzle ${NUMBER}, solved`).waitFor();
});

transportTest('a slower goal is called so, and a wrong try is shown its defence', async (gui) => {
  const user = new User(gui);
  await gui.open(`#puzzles/${NUMBER}`);
  await user.enter('c10>h10:s');
  await user.waitForStatus('That scores too, but not in 2');
  await user.press('Try again');
  await user.enter('c10*c1');
  await user.waitForStatus(/Not that one.*Black answers: /);
  await user.page.locator('#pitch .trail.threat').waitFor();
  await user.press('Try again');
  await user.waitForPosition(OLD_STARTS[0]);
  await waitForSolved(user, 0);
});

pageTest('puzzles solved under 0.1.0 stay solved, and go to another browser', async (gui) => {
  const user = new User(gui);
  const { page } = user;
  await gui.open('#learn');
  const text = OLD_STARTS.join('\n');
  await page.evaluate((solved) => localStorage.setItem('taka-solved-puzzles', solved), text);
  await user.follow('Puzzles');
  await waitForSolved(user, OLD_STARTS.length);
  const exported = await user.saved('Export progress');

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await waitForSolved(user, 0);
  await upload(user.page, { 'notes.txt': 'null' });
  await user.notice('“notes.txt” is not a file of puzzle progress').waitFor();
  await upload(user.page, { 'taka-puzzles.json': exported });
  await waitForSolved(user, OLD_STARTS.length);
});

pageTest('the first forms of stored and exported progress open whole', async (gui) => {
  const user = new User(gui);
  const records = {
    [`taka:1:puzzle:${OLD_STARTS[0]}`]: `{"turns":["${SOLUTION}","h4-h3"]}`,
    [`taka:1:puzzle:${OLD_STARTS[1]}`]: '{"isSolved":true}',
    'taka:1:latest-puzzle': `"${OLD_STARTS[0]}"`,
    'taka:1:lesson:chips:1': 'true',
  };
  await gui.open('#rules');
  await user.page.evaluate((given) => void Object.assign(localStorage, given), records);
  await user.follow('Puzzles');
  await user.waitForStatus('White scores in 1');
  await upload(user.page, {
    'old.json': `{"format":"taka-puzzles 1","solved":["${OLD_STARTS[2]}"]}`,
  });
  await waitForSolved(user, 2);
  await user.follow('Learn');
  await user.page.getByText('1 of 11 lessons done').waitFor();
});

pageTest(
  'a puzzle for Black turns the pitch for itself alone, and can be analysed',
  async (gui) => {
    const user = new User(gui);
    await gui.open(`#puzzles/${STARTS.indexOf(OLD_STARTS[1]) + 1}`);
    await user.waitForStatus('Black scores in 2');
    await user.page.locator('.stage[data-near=black]').waitFor();
    await user.press('Analyse');
    await user.page.locator('.turn-list').waitFor();
    await user.waitForPosition(OLD_STARTS[1]);
    await user.follow('Play');
    await user.page.locator('.stage[data-near=white]').waitFor();
    await gui.open('#puzzles/0');
    assert.match((await user.page.getByRole('alert').textContent()) ?? '', /go from 1 to/);
  },
);
