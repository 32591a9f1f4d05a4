// Results and clocks follow from the game: none outlives a take-back, and none comes of a stall.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { pageTest, serverTest, taka } from './harness.js';
import { FRIEND, User } from './user.js';

/** Long enough for a running clock to show it. */
const STALL_MS = 1300;

/**
 * @param {User} user
 * @param {string} side
 */
function clock({ page }, side) {
  return page.getByRole('timer', { name: `${side}’s clock` });
}

/**
 * Starts a game whose clocks are shorter than any that the form offers.
 * @param {User} user
 * @param {number} initial In milliseconds.
 */
async function shortGame(user, initial) {
  await user.newGame({ Opponent: FRIEND, Clock: '1+2' });
  await user.page.evaluate((time) => {
    const key = `taka:1:game:${location.hash.split('/')[1]}`;
    localStorage[key] = localStorage[key].replace('"initial":60000', `"initial":${time}`);
  }, initial);
  await user.page.reload();
}

pageTest('resigning asks first, and a take-back clears it for good', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: FRIEND });
  await user.enter('e3-e5');
  await user.button('Resign').dblclick();
  await user.press('Play on');
  await user.waitForStatus('Black to play');
  await user.resign();
  assert.match(await user.saved('Save'), /\[Result "1-0"\][^]*"resignation"/);
  await user.press('Take back');
  await user.waitForStatus('White to play');
  assert.match(await user.saved('Save'), /\[Result "\*"\][^]*\{Taken back: e3-e5\}/);
  await user.enter('e3-e5', 'd10-d8');
  await user.press('Take back');
  await user.waitForStatus('Black to play');
  assert.doesNotMatch(await user.saved('Save'), /\b1-0\b|resignation/);

  await user.press('Take back');
  await user.enter('e3-e5');
  await user.waitForStatus('Black to play');
  assert.deepEqual(await user.turns(1), ['e3-e5']);
});

pageTest('a turn earns its increment, and a take-back restores the clocks', async (gui) => {
  const user = new User(gui);
  // Time stands still, so that the machine's speed does not show.
  await user.page.addInitScript(() => (performance.now = () => 0));
  await user.newGame({ Opponent: FRIEND, Clock: '30+20' });
  await user.enter('e3-e5');
  for (let round = 0; round < 3; round++) {
    await user.enter('d10-d8');
    await clock(user, 'Black').getByText('30:20').waitFor();
    await user.press('Take back');
    await clock(user, 'Black').getByText('30:00').waitFor();
  }
});

pageTest('a clock runs, waits in a pause and over a reload, and ends the game', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: FRIEND, Clock: '1+2' });
  await user.enter('e3-e5');
  await clock(user, 'Black')
    .getByText(/0:[1-5]/)
    .waitFor();
  await user.press('Pause');
  await user.waitForStatus('Paused');
  await user.spot('e7').click();
  await user.waitForStatus('The game is paused');
  const left = await clock(user, 'Black').innerText();
  await user.page.reload();
  await clock(user, 'Black').getByText(left).waitFor();

  await shortGame(user, 500);
  await user.enter('e3-e5');
  await user.waitForStatus(/White wins.*Black ran out of time/);
  assert.equal(await clock(user, 'Black').innerText(), '0:00');
  taka(['check', '-'], await user.saved('Save'));
  await user.press('Take back');
  await user.waitForStatus('White to play');
  assert.equal(await clock(user, 'Black').innerText(), '0:01');
});

pageTest('nobody is charged while the tab is hidden or frozen', async (gui) => {
  const user = new User(gui);
  await shortGame(user, 1000);
  await user.page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await user.enter('e3-e5');
  await sleep(STALL_MS);
  assert.equal(await clock(user, 'Black').innerText(), '0:01');

  await user.newGame({ Opponent: '1', Clock: '1+2' });
  await user.page.reload();
  await user.ready();
  // To a page, a freeze is a leap in the time. This one comes as the bot begins to think.
  await user.page.evaluate(() => {
    const [{ send }, now] = [WebSocket.prototype, performance.now.bind(performance)];
    WebSocket.prototype.send = function (message) {
      if (String(message).startsWith('go')) performance.now = () => now() + 70_000;
      send.call(this, message);
    };
  });
  await user.enter('e3-e5');
  await user.turns(2);
  await user.waitForStatus('Your turn');
  assert.doesNotMatch(await clock(user, 'Black').innerText(), /^0:0/);
});

serverTest('a bot is not charged while the server is down, and the pitch says why', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: '1', Clock: '1+2' });
  await user.click('e3');
  await user.page.evaluate(() => {
    const { send } = WebSocket.prototype;
    // The bot's first search is lost on its way, so that the server goes down in mid-thought.
    WebSocket.prototype.send = function (message) {
      if (String(message).startsWith('go')) WebSocket.prototype.send = send;
      else send.call(this, message);
    };
  });
  await user.click('e5');
  await user.waitForStatus('thinking');
  await gui.stopServer();
  await user.notice('cannot be reached').waitFor();
  await user.spot('e7').click();
  await user.waitForStatus('The engine cannot be reached');
  const left = await clock(user, 'Black').innerText();
  await sleep(STALL_MS);
  assert.equal(await clock(user, 'Black').innerText(), left);
  await gui.restartServer();
  await user.turns(2);
});

pageTest('the level changes in mid-game, and the file names each that played', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: '2', 'Your side': 'Black' });
  const first = await user.turns(1);
  for (const level of ['4', '1']) await user.choose({ 'White’s level': level });
  assert.deepEqual(await user.turns(1), first);
  assert.match(await user.saved('Save'), /\[White "Bot-level-2 to move 1, then Bot-easy"\]/);
});
