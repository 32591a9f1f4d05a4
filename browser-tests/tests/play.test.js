// Play: against a bot or a friend, with clocks, hints, resignation and other rules.

import assert from 'node:assert/strict';
import { watchFor } from './gestures.js';
import { pageTest, taka, transportTest } from './harness.js';
import { FRIEND, SHORT_GAME, START, User } from './user.js';

const BLACK_TO_SCORE = '10/10/10/2p7/10/10/10/10/10/10/10/10/10/10 b c4:n 0 1';
/** Black's only goal in 2 begins with a dribble to d4, and so with a facing. */
const LONE_CARRIER = '10/10/10/10/4p5/10/10/10/10/10/10/10/10/P9 b e5:s 0 1';

/** @param {User} user */
function nearSide(user) {
  return user.page.locator('.stage').getAttribute('data-near');
}

pageTest('a newcomer is told the aim, and can play at once', async (gui) => {
  const user = new User(gui);
  await gui.open();
  await user.page.getByText('The first goal wins').waitFor();
  await user.ready();
  await user.press('Close the welcome');
  await user.page.reload();
  await user.waitForStatus(/Your turn\s*Pick a piece/);
});

pageTest('two people play to a goal, save the game, and begin again', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: FRIEND });
  await user.enter(...SHORT_GAME);
  await user.waitForStatus('Goal! White wins');
  // Nothing lies over the final position.
  await user.spot('e7').click();
  await user.waitForStatus('The game is over');

  const saved = await user.saved('Save');
  assert.match(saved, /\[Result "1-0"\][^]*\s5\. f10\*f14#\s/);
  taka(['check', '-'], saved);
  await user.press('Play again');
  await user.waitForPosition(START);
  await user.page.goBack();
  await user.waitForStatus('Goal! White wins');
});

pageTest('a third repetition ends the game as a draw', async (gui) => {
  const user = new User(gui);
  const shuffle = ['b6-a6', 'b9-a9', 'a6-b6', 'a9-b9'];
  await user.newGame({ Opponent: FRIEND });
  await user.enter(...shuffle, ...shuffle);
  await user.waitForStatus(/Draw.*third time/);
});

pageTest('a bot answers, and turns that are taken back stay as a variation', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: '1' });
  await user.click('e3', 'e5');
  await user.turns(2);
  await user.press('Take back');
  await user.waitForPosition(START);
  assert.ok(await user.button('Take back').isDisabled());
  await user.enter('b6-a6');
  await user.turns(2);
  assert.match(await user.saved('Save'), /1\. b6-a6\s+\(1\. e3-e5 /);
});

pageTest('a player looks back through the game, and then plays on', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: FRIEND });
  await user.enter('e3-e5', 'd10-d8');
  await user.turn('e3-e5').click();
  await user.page.locator('.piece[data-on="d10"]').waitFor();
  await user.page.keyboard.press('ArrowLeft');
  await user.waitForPosition(START);
  assert.equal(await user.page.locator('.lit').count(), 0);
  await user.spot('e3').click();
  await user.waitForStatus('You are looking back');
  await user.press('Back to the game');
  await user.click('b6', 'a6');
  assert.deepEqual(await user.turns(3), ['e3-e5', 'd10-d8', 'b6-a6']);
});

pageTest('whoever looks back stays there while the bot plays', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: '1' });
  await watchFor(user.page, 'is thinking', '[aria-label="To the start"]');
  await user.enter('e3-e5');
  await user.turns(2);
  await user.waitForStatus('Looking back');
  await user.waitForPosition(START);
  await user.press('To the end');
  await user.waitForStatus('Your turn');
});

pageTest('a hint is in words, is drawn with its facing, and can be played', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: FRIEND }, BLACK_TO_SCORE);
  await user.press('Hint');
  await user.waitForStatus('Hint: c4 shoots into the goal at f1.');
  await user.page.locator('.trail.best').waitFor({ state: 'attached' });
  await user.click('c4', 'f1');
  await user.waitForStatus('Goal! Black wins');

  await user.newGame({ Opponent: FRIEND }, LONE_CARRIER);
  await user.press('Hint');
  await user.waitForStatus(/Hint: e5 dribbles to d4 and faces \w+ \((up|down|left|right)\)/);
  assert.equal(await user.page.locator('.trail.best .pointer').count(), 1);
  assert.deepEqual(await user.page.locator('.compass').allTextContents(), ['north ↓', 'south ↑']);
});

pageTest('one choice plays Black: the pitch turns, and the bot begins', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: '1', 'Your side': 'Black' });
  await user.waitForStatus('Your turn');
  assert.equal((await user.turns(1)).length, 1);
  const [top, bottom] = await Promise.all(['e1', 'e14'].map((at) => user.spot(at).boundingBox()));
  assert.ok(top && bottom && top.y < bottom.y);
});

pageTest('two bots play, and stay paused and flipped in that game alone', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: 'watch', White: '1', Black: '2' });
  await user.turns(1);
  await user.press('Pause');
  await user.waitForStatus('Paused');
  await user.press('Flip the pitch');
  const played = await user.turns(1);

  await user.follow('Analyse');
  await user.page.locator('#score-bar').waitFor();
  assert.equal(await nearSide(user), 'white');
  await user.follow('Play');
  await user.page.reload();
  await user.waitForStatus('Paused');
  assert.deepEqual([await nearSide(user), await user.turns(1)], ['black', played]);
  await user.press('Resume');
  await user.turns(played.length + 1);
});

transportTest('a bot plays on the clock', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: '1', Clock: '30+20' });
  await user.enter('e3-e5');
  await user.turns(2);
});

pageTest('“Play from here” gives the user the side to play', async (gui) => {
  const user = new User(gui);
  await user.analyse(BLACK_TO_SCORE);
  await user.press('Play from here');
  await user.press('Start the game');
  await user.waitForStatus('Your turn');
  await user.waitForPosition(BLACK_TO_SCORE);

  await user.newGame({ Opponent: '8', 'Your side': 'White' }, BLACK_TO_SCORE);
  await user.waitForStatus('Goal! Black wins');
});

transportTest(
  'a rule set is chosen in plain words, and the bot and the file follow it',
  async (gui) => {
    const user = new User(gui);
    await gui.open('#new');
    await user.page.getByText('Rules: standard').click();
    const others = await user.page.locator('fieldset label:last-child input').all();
    for (const other of others) await other.check();
    const settings = await Promise.all(others.map((other) => other.inputValue()));
    await user.page.getByText('Rules: 12 changed').waitFor();
    await user.choose({ Opponent: '1', 'Your side': 'Black' });
    await user.press('Start the game');
    await user.waitForStatus('Your turn');

    const card = user.page.locator('.card', { hasText: 'Other rules' });
    await card.getByRole('listitem').nth(11).waitFor();
    assert.doesNotMatch(await card.innerText(), /=/);
    const saved = await user.saved('Save');
    for (const setting of settings) assert.ok(saved.includes(setting), setting);
    taka(['check', '-'], saved);
    await user.follow('Rules');
    await card.getByText('take the place of').waitFor();
    await gui.open('#new');
    await user.page.getByText('Rules: 12 changed').waitFor();
  },
);
