// Play and Analyse.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { START } from './gui.js';
import { pageTest, taka } from './harness.js';

const SHORT_GAME = 'f3>f7:s b9-a9 f7~g8:s a9-b9 g8~f9:s b9-a9 f9~f10:s a9-b9 f10*f14#'.split(' ');
const BLACK_TO_SCORE = '10/10/10/2p7/10/10/10/10/10/10/10/10/10/10 b c4:n 0 1';

pageTest('a game is played to a goal, saved, and begun again', async (gui) => {
  await gui.seat('black', 'person');
  for (const [index, turn] of SHORT_GAME.entries()) {
    await gui.enter(turn);
    await gui.turns(index + 1);
  }
  assert.match(await gui.read('banner'), /Goal!\s+White wins/);

  const [download] = await Promise.all([gui.page.waitForEvent('download'), gui.press('Save')]);
  const saved = readFileSync(await download.path(), 'utf8');
  assert.match(saved, /\[Result "1-0"\][^]*\n5\. f10\*f14#\n\n$/);
  taka(['check', '-'], saved);

  await gui.page.getByRole('button', { name: 'Play again' }).click();
  await gui.waitForPosition(START);
  assert.ok(await gui.page.locator('#banner').isHidden());
});

pageTest('a third repetition ends the game as a draw', async (gui) => {
  await gui.seat('black', 'person');
  const shuffle = ['b6-a6', 'b9-a9', 'a6-b6', 'a9-b9'];
  for (const turn of [...shuffle, ...shuffle]) await gui.enter(turn);
  assert.match(await gui.read('banner'), /Draw.*third time/s);
});

pageTest('a reload keeps the game and its players', async (gui) => {
  await gui.seat('black', 'person');
  await gui.click('e3', 'e5');
  await gui.turns(1);
  await gui.page.reload();
  await gui.click('d10', 'd8');
  assert.deepEqual(await gui.turns(2), ['e3-e5', 'd10-d8']);
});

pageTest('a bot answers, and undo takes back both turns', async (gui) => {
  await gui.click('e3', 'e5');
  await gui.turns(2);
  await gui.press('Undo');
  await gui.waitForPosition(START);
  assert.ok(await gui.page.locator('#undo').isDisabled());
});

pageTest('a hint is drawn, and can be played', async (gui) => {
  await gui.press('Hint');
  await gui.page.locator('.trail.best').waitFor({ state: 'attached' });
  const hint = (await gui.page.locator('#status-title').innerText()).replace('Try ', '');
  await gui.enter(hint);
  assert.equal((await gui.turns(1))[0], hint);
});

pageTest('playing Black turns the pitch, and the bot begins', async (gui) => {
  await gui.seat('black', 'person');
  await gui.seat('white', '1');
  await gui.turns(1);
  await gui.waitForStatus('Your turn');
  const [top, bottom] = await Promise.all(
    ['e1', 'e14'].map((square) => gui.page.locator(`[data-spot="${square}"]`).boundingBox()),
  );
  assert.ok(top && bottom && top.y < bottom.y);
});

pageTest('two bots play each other, and pause', async (gui) => {
  await gui.seat('white', '1');
  await gui.turns(2);
  await gui.press('Pause');
  await gui.waitForStatus('to play');
  const { length } = await gui.turns(2);
  await gui.press('Resume');
  await gui.turns(length + 1);
});

pageTest('analysis shows a goal, which a bot then scores', async (gui) => {
  await gui.setUp(BLACK_TO_SCORE);
  await gui.page.getByLabel('Engine').check();
  await gui.page.locator('.best-line:first-child', { hasText: /−#1\s*c4\*f1#/ }).waitFor();
  assert.equal(await gui.page.locator('#score-bar').getAttribute('aria-valuenow'), '0.00');
  await gui.press('Play from here');
  assert.match(await gui.read('banner'), /Black wins/);
});

pageTest('analysis draws three lines, and follows the game', async (gui) => {
  await gui.openTab('Analyse');
  await gui.page.locator('.best-line').nth(2).waitFor();
  assert.equal(await gui.page.locator('.trail:is(.best, .other)').count(), 3);
  await gui.page.locator('.best-line').first().click();
  await gui.waitForStatus('Black to play');
  await gui.page.locator('.best-line').nth(2).waitFor();
  await gui.page.keyboard.press('ArrowLeft');
  await gui.waitForPosition(START);
});

pageTest('a bad position is refused with its reason, and changes nothing', async (gui) => {
  await gui.setUp(BLACK_TO_SCORE);
  for (const text of ['10/10 w e3 0 1', `${START} moves e3-e5`]) {
    await gui.page.getByLabel('Position string').fill(text);
    await gui.press('Set up');
    assert.match(await gui.read('notice'), /position/);
    await gui.press('Close');
  }
  await gui.click('c4', 'f1');
  await gui.waitForStatus('Black wins');
});
