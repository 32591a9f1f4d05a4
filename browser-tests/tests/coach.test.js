// What the page does for a player who wants to improve: practice, own puzzles and a rating.

import assert from 'node:assert/strict';
import { upload } from './gestures.js';
import { pageTest, taka } from './harness.js';
import { FRIEND, User } from './user.js';

const THREAT = '10/10/2P7/2p7/10/10/10/10/10/10/10/10/10/10 w c4:n 0 1';
const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * Takes a backup to a browser that has nothing stored.
 * @param {User} user
 */
async function moveHouse(user) {
  await user.gui.open('#games');
  const file = await user.saved('Save all');
  await user.forget();
  await user.gui.open('#open');
  await upload(user.page, { 'backup.tmn': file });
  await user.notice(/restored/i).waitFor();
}

pageTest(
  'a mistake that is not put right comes back on another day, and then goes',
  async (gui) => {
    const user = new User(gui);
    await user.newGame({ Opponent: FRIEND }, THREAT);
    await user.enter('Gw@g3', 'c4*f1#');
    await user.press('Practise');
    await user.waitForStatus('Find a better turn for White');
    await user.enter('c3-a3');
    await user.waitForStatus('c3-a3 is a mistake too. Allows a goal in 1. Black scores from c4.');
    await moveHouse(user);
    await gui.open('#practice');
    await user.page.getByText('Kept for another day: 1 mistake').waitFor();
    await user.page.clock.setFixedTime(Date.now() + DAY_MS);
    await gui.open('#puzzles');
    await user.follow('Retry 1 mistake of yours');
    await user.waitForStatus('Find a better turn for White');
    await user.enter('c3xc4,c4~c5:s');
    await user.waitForStatus('White tackles on c4');
    await user.press('Next mistake');
    await user.page.getByText('No mistake is due today').waitFor();
    assert.equal(await user.page.getByText('Kept for another day').count(), 0);
  },
);

pageTest('a fair game moves the rating and the even opponent, and a hint does not', async (gui) => {
  const user = new User(gui);
  const evenElo = async () => {
    await gui.open('#new');
    return Number((await user.page.locator('option[value=even]').textContent())?.match(/\d+/));
  };
  const first = await evenElo();
  await user.newGame({ Opponent: 'even' });
  await user.enter('e3-e5');
  await user.turns(2);
  await user.resign();
  await user.waitForStatus(`Your rating is ${first - 400}, after 1 game.`);
  assert.match(await user.saved('Save'), new RegExp(`\\[Black "Bot-${first}"\\]`));
  await user.press('Play again');
  await user.ready();
  await user.press('Hint');
  await user.waitForStatus('Hint:');
  await user.resign();
  await moveHouse(user);
  assert.equal(await evenElo(), first - 400);
});

pageTest('puzzles that were mined from an archive are solved as the others are', async (gui) => {
  const user = new User(gui);
  const lone = '10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:n 0 1';
  const game = `[FEN "${lone}"]\n\n1. e10~d11:s`;
  await gui.open('#puzzles');
  await upload(user.page, { 'games.tmn': game }, 1);
  await user.notice('has no puzzles').waitFor();
  await upload(user.page, { 'mine.tmn': taka(['puzzles', '-'], game) }, 1);
  await user.waitForPosition(lone);
  await moveHouse(user);
  await gui.open('#puzzles');
  await user.waitForPosition(lone);
  await user.enter('e10~d11:s');
  await user.waitForStatus('Right. Black answers');
});

pageTest('a review’s mark goes once the engine ranks that turn first', async (gui) => {
  const user = new User(gui);
  const start = '[FEN "10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:s 0 1"]';
  const openAtStart = async (/** @type {string} */ text) => {
    await user.paste(`${start}\n${text}`);
    await user.waitForPosition();
    await user.page.keyboard.press('Home');
  };
  await openAtStart('[ReviewFindings "1??"]\n\n1. e10*e14#??');
  await user.notice('ranks 1. e10*e14# first').waitFor();
  assert.doesNotMatch(await user.savedTurns(), /\?/);
  await openAtStart('\n1. e10*e14#?? {A person’s mark.}');
  await user.page.locator('.lines .turn').first().waitFor();
  assert.match(await user.savedTurns(), /#\?\?/);
});
