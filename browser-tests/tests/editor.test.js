// The position editor.

import assert from 'node:assert/strict';
import { pageTest } from './harness.js';
import { START, User } from './user.js';

/**
 * @param {User} user
 * @param {string} tool
 * @param {string[]} spots
 */
async function use(user, tool, ...spots) {
  await user.press(tool);
  for (const spot of spots) await user.spot(spot).click();
}

/** @param {User} user */
async function position(user) {
  await user.button('Play from here').waitFor();
  const field = await user.page.getByLabel('Position string').elementHandle();
  await user.page.waitForFunction((own) => /** @type {any} */ (own).value !== '', field);
  return user.page.getByLabel('Position string').inputValue();
}

pageTest('a position is set up by clicks and drags, with the library’s errors', async (gui) => {
  const user = new User(gui);
  await gui.open('#editor');
  await user.press('Clear');
  await user.waitForStatus(/Not a position yet.*ball/);
  await use(user, 'Ball', 'e10');
  await use(user, 'White piece', 'e10');
  await user.spot('d14').dblclick();
  await user.waitForStatus(/Not a position yet.*d14/);
  await use(user, 'Eraser', 'd14');
  await use(user, 'Black goalie', 'd12', 'e12');
  await use(user, 'Ball', 'e10');
  await user.spot('e10').dragTo(user.spot('g11'));
  await user.choose({ 'Side to play': 'black' });
  await user.waitForStatus('Black to play');
  const expected = '10/10/10/10/10/10/10/10/10/10/6P3/4g5/10/10 b g11:w 0 1';
  assert.equal(await position(user), expected);
  await user.press('Analyse');
  await user.page.locator('.turn-list').waitFor();
  await user.waitForPosition(expected);
});

pageTest(
  'a draft outlasts a reload and another position, and each change is undone',
  async (gui) => {
    const user = new User(gui);
    await gui.open('#editor');
    await use(user, 'Eraser', 'f3');
    const draft = await position(user);
    assert.notEqual(draft, START);
    await user.page.reload();
    assert.equal(await position(user), draft);
    await user.analyse('startpos');
    await user.press('Edit position');
    await user.button('Earlier draft').waitFor();
    assert.equal(await position(user), START);
    await user.press('Earlier draft');
    assert.equal(await position(user), draft);
    for (const expected of [START, draft]) {
      await user.undo();
      assert.equal(await position(user), expected);
    }
  },
);

pageTest('a typed position keeps its counters, and a bad one gets the reason', async (gui) => {
  const user = new User(gui);
  const typed = '10/10/10/10/4P5/10/10/10/10/10/10/10/10/10 w e5:s 7 30';
  await gui.open('#editor');
  await position(user);
  await user.page.getByLabel('Position string').fill('10/10 w e5');
  await user.waitForStatus(/Not a position yet.*14 rows/);
  await user.page.getByLabel('Position string').fill(typed);
  await user.press('Play from here');
  await user.press('Start the game');
  await user.waitForPosition(typed);
});

pageTest('the first form of a stored draft opens', async (gui) => {
  const user = new User(gui);
  const draft =
    '{"rules":"1","drafts":[{"side":"black","balls":[{"spot":"a1","facing":"e"}],' +
    '"pieces":[{"spot":"a1","color":"white","goalie":false}]}]}';
  await gui.open('#rules');
  await user.page.evaluate((text) => localStorage.setItem('taka:1:editor', text), draft);
  await gui.open('#editor');
  assert.equal(await position(user), 'P9/10/10/10/10/10/10/10/10/10/10/10/10/10 b a1:e 0 1');
});
