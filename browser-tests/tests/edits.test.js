// The history of edits, originals and their copies, and what a review leaves alone.

import assert from 'node:assert/strict';
import { upload, watchFor } from './gestures.js';
import { pageTest } from './harness.js';
import { FRIEND, START, User } from './user.js';

const BRANCHED = '1. g5-g8 b9-e6 2. f3>e3:s (2. h4-h7 i9-i7) d10-c9 3. c4-c6 g10-g9';
/** White's first turn lets Black score, and no better one forces a goal. */
const FLAWED =
  '[FEN "10/10/2P7/2p7/10/10/10/10/10/3pppp3/3pppp3/10/10/P9 w c4:n 0 1"]\n\n1. a14-a13 c4*f1#';
const ARCHIVE = '[White "Ann"]\n\n1. e3-e5 d10-d8 1-0\n\n[White "Bob"]\n\n1. b6-a6 *\n';

pageTest('every edit is undone and redone in order, by keys and over a reload', async (gui) => {
  const user = new User(gui);
  await user.analyse(BRANCHED);
  const states = [await user.savedTurns()];
  const edits = [
    () =>
      user
        .turn('h4-h7')
        .click()
        .then(() => user.press('Mistake')),
    () => user.page.getByLabel('Comment').pressSequentially('slow'),
    () => user.press('Promote'),
    () =>
      user
        .turn('d10-c9')
        .click()
        .then(() => user.button('Delete').dblclick()),
    () => user.enter('i9-j9'),
  ];
  for (const edit of edits) {
    await edit();
    states.push(await user.savedTurns());
  }
  assert.equal(states[4], '1. g5-g8 b9-e6 2. h4-h7? {slow} (2. f3>e3:s) 2... i9-i7');
  await user.page.reload();
  await user.waitForPosition();
  for (const state of states.toReversed().slice(1)) {
    await user.undo();
    assert.equal(await user.savedTurns(), state);
  }
  for (const state of states.slice(1)) {
    await user.undo('Control+Shift+z');
    assert.equal(await user.savedTurns(), state);
  }
});

pageTest('a double click deletes one game, and each deletion is undone', async (gui) => {
  const user = new User(gui);
  for (const turn of ['e3-e5', 'b6-a6', 'i6-j6']) await user.analyse(`[White "Ann"]\n\n1. ${turn}`);
  await user.follow('Games');
  const bin = user.page.getByRole('button', { name: 'Delete Ann' }).first();
  await bin.dblclick();
  assert.equal((await user.games()).length, 2);
  await bin.click();
  await user.press('Undo');
  await user.notice('Undone').waitFor();
  await user.undo();
  assert.equal((await user.games()).length, 3);
});

pageTest('Ctrl-Z takes a turn back with the bot’s answer, and both come again', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: '1' });
  await user.enter('e3-e5');
  const played = await user.turns(2);
  await user.undo();
  await user.waitForPosition(START);
  await user.undo('Control+y');
  assert.deepEqual(await user.turns(2), played);
});

pageTest(
  'an edit of a game that was played here, or of an archive’s, makes a copy',
  async (gui) => {
    const user = new User(gui);
    await user.newGame({ Opponent: FRIEND });
    await user.enter('e3-e5', 'd10-d8');
    await user.resign();
    await user.press('Analyse');
    await user.press('Delete');
    await user.page.getByRole('heading', { name: 'Copy of White – Black' }).waitFor();
    await user.follow('A copy of White – Black');
    await user.waitForStatus('White resigned');
    assert.deepEqual(await user.turns(2), ['e3-e5', 'd10-d8']);

    await gui.open('#archives');
    await upload(user.page, { 'cup.tmn': ARCHIVE });
    await user.follow('Game 1');
    await user.turn('d10-d8').click();
    await user.press('Delete');
    await user.page.getByRole('link', { name: 'A copy of cup.tmn, game 1' }).waitFor();
    await user.follow('Archives');
    await user.follow('Game 1');
    assert.deepEqual(await user.turns(2), ['e3-e5', 'd10-d8']);
    await user.follow('Games');
    assert.deepEqual(await user.games(), [
      'Copy of Ann – Black',
      'Copy of White – Black',
      'White – Black 0-1',
    ]);
  },
);

pageTest('a line’s result travels with the game, and comes back with the line', async (gui) => {
  const user = new User(gui);
  await user.analyse('[Termination "resignation"]\n\n1. e3-e5 d10-d8 (1... b9-a9) 0-1');
  await user.turn('b9-a9').click();
  await user.press('Promote');
  const text = await user.saved('Save as file');
  assert.match(text, /\[Result "\*"\]/);
  await user.forget();
  await user.analyse(text);
  await user.turn('d10-d8').click();
  await user.press('Promote');
  await user.waitForStatus(/Black wins.*White resigned/);
  assert.doesNotMatch(await user.saved('Save as file'), /%result/);
});

pageTest(
  'another review keeps what a person added to the last, and doubles nothing',
  async (gui) => {
    const user = new User(gui);
    const better = user.page.locator('.turn-list > .variation').first().locator('> .turn');
    const again = async () => {
      const before = await user.savedTurns();
      const wasRunning = await watchFor(user.page, 'Reviewing');
      await user.press('Review again');
      await user.button('Review again').waitFor();
      assert.ok(await wasRunning());
      assert.equal(await user.savedTurns(), before);
    };
    await user.analyse(FLAWED);
    await user.press('Review the game');
    await user.button('Review again').waitFor();
    const length = await better.count();
    await better.last().click();
    await user.enterAny();
    await better.nth(length).waitFor();
    await again();

    await better.first().click();
    await user.enterAny();
    await user.turn('a14-a13').first().click();
    await user.page.getByLabel('Comment').press('End');
    await user.page.getByLabel('Comment').pressSequentially(' Oops.');
    await again();
  },
);

pageTest('a review goes on while another tab opens, deletes and restores its game', async (gui) => {
  const [one, other] = [new User(gui), new User(await gui.newTab())];
  await one.analyse(FLAWED);
  // The review waits at its first request until the other tab is done.
  const release = await one.page.evaluateHandle(() => {
    const { send } = WebSocket.prototype;
    /** @type {(() => void)[]} */
    const held = [];
    WebSocket.prototype.send = function (message) {
      held.push(() => send.call(this, message));
    };
    return () => {
      WebSocket.prototype.send = send;
      for (const each of held) each();
    };
  });
  await one.press('Review the game');
  await other.page.goto(one.page.url());
  await other.press('Good');
  await other.follow('Games');
  await other.page.getByRole('button', { name: /^Delete/ }).click();
  await one.notice('deleted in another tab').waitFor();
  await other.press('Undo');
  await one.notice('deleted in another tab').waitFor({ state: 'detached' });
  await release.evaluate((go) => go());
  await one.button('Review again').waitFor();
  assert.match(await one.savedTurns(), /a14-a13\?\?.*c4\*f1#!/);

  await one.undo();
  await other.page.getByRole('button', { name: /^Delete/ }).click();
  await one.notice('deleted in another tab').waitFor();
  await one.press('Redo');
  await one.notice('another tab has changed that since').waitFor();
});

pageTest('a game is named and tagged, and the list tells it from the others', async (gui) => {
  const user = new User(gui);
  await user.analyse('[Rules "1 kicks=three"]\n\n1. e3-e5');
  await user.press('Name and tags');
  const fields = { Name: 'Wing play', White: 'Ann', 'New tag': 'Site', 'Its value': 'Oslo' };
  for (const [name, value] of Object.entries(fields)) {
    await user.page.getByRole('textbox', { name, exact: true }).fill(value);
  }
  await user.press('Save');
  assert.match(await user.saved('Save as file'), /\[White "Ann"\][^]*\[Site "Oslo"\]/);
  await user.newGame({ Opponent: '2' });
  await user.enter('e3-e5');
  await user.follow('Games');
  assert.deepEqual(await user.games(), ['You – Bot 2 In play', 'Wing play']);
  const row = user.page.locator('.kept-games li', { hasText: 'Other rules: kicks=three' });
  await row.locator('.pitch .piece.white[data-on="e5"]').waitFor();
});
