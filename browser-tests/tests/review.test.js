// The review of a game.

import assert from 'node:assert/strict';
import { watchFor } from './gestures.js';
import { pageTest, taka, transportTest } from './harness.js';
import { FRIEND, User } from './user.js';

const THREAT = '10/10/2P7/2p7/10/10/10/10/10/10/10/10/10/10 w c4:n 0 1';
/** Black turns away from a shot. Then White, who could tackle, leaves the next one open. */
const GAME = `[FEN "10/10/2P7/2p7/10/10/10/10/10/10/10/10/10/P9 b c4:n 0 1"]

1... c4:e {Mine.} (1... c4:w) 2. a14-a13 c4*f1#`;

/** @param {User} user */
async function mistakes(user) {
  await user.button('Review again').waitFor();
  return user.page.locator('.mistakes .mono').allTextContents();
}

pageTest('one click after a game reviews it, and the review is kept', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: FRIEND }, THREAT);
  await user.enter('Gw@g3', 'c4*f1#');
  await user.page
    .locator('#status')
    .getByText(/Review/)
    .click();
  assert.deepEqual(await mistakes(user), ['1. Gw@g3 ??']);
  await user.page.reload();
  assert.deepEqual(await mistakes(user), ['1. Gw@g3 ??']);
});

transportTest(
  'a review draws the better turn, keeps the user’s notes, and is as annotate’s',
  async (gui) => {
    const user = new User(gui);
    await user.analyse(GAME);
    await user.press('Review the game');
    assert.deepEqual(await mistakes(user), ['1… c4:e ??', '2. a14-a13 ??']);
    await user.page.locator('.mistakes').getByText('Missed a goal in 1').click();
    await user.waitForStatus('Better: c4 shoots into the goal at f1');
    await user.page.locator('#pitch .trail.better').waitFor();
    await user.page.locator('.mistakes').getByText('Black scores from c4').click();
    await user.page.locator('#pitch .trail.threat').waitFor();
    assert.deepEqual(await user.page.locator('.key-to').allTextContents(), [
      'Punishment',
      'Better turn',
    ]);
    assert.match((await user.page.locator('.summary').textContent()) ?? '', /Accuracy \d+/);
    const saved = await user.saved('Save as file');
    assert.equal(saved.trim(), taka(['annotate', '-'], GAME).trim());
    await user.press('Review again');
    await mistakes(user);
    assert.equal(await user.saved('Save as file'), saved);
    await user.press('Review deeper');
    await mistakes(user);
    const deeper = taka(['annotate', '-', '--nodes', '160000'], GAME);
    assert.equal((await user.saved('Save as file')).trim(), deeper.trim());
  },
);

pageTest('a mistake is tried again, and the reviewer judges each try', async (gui) => {
  const user = new User(gui);
  await user.analyse(GAME);
  await user.press('Review the game');
  await user.press('Try again: 1… c4:e');
  await user.waitForStatus('Find a better turn for Black');
  assert.equal(await user.turn('c4*f1#').first().isVisible(), false);
  await user.enter('c4:e');
  await user.waitForStatus('That is what was played');
  await user.enter('c4*j4');
  await user.waitForStatus('c4*j4 is a mistake too');
  await user.click('c4', 'f1');
  await user.press('Next mistake');
  await user.waitForStatus('Find a better turn for White');
  await user.press('Show the answer');
  // These are all the turns that stop the goal.
  await user.waitForStatus(/Better: (c3 tackles c4|c3 moves to d3|the goalie comes out)/);
  assert.equal(await user.turn('c4*j4').count(), 0);
});

pageTest('a review shows its progress, is cancelled, and goes on', async (gui) => {
  const user = new User(gui);
  await user.analyse(GAME);
  await watchFor(user.page, 'Reviewing: 1 of 3 turns', '.review .title button');
  await user.press('Review the game');
  await user.page.getByText('Stopped after 1 of 3 turns').waitFor();
  assert.doesNotMatch(await user.saved('Save as file'), /eval/);
  await user.press('Go on');
  assert.equal((await mistakes(user)).length, 2);
});

pageTest('the graph starts from the best first turn, and numbers the moves', async (gui) => {
  const user = new User(gui);
  const turns = 'f3*f13?? {[%eval cp -900]} (1. e3-e5 {[%eval cp 0]}) b9-e6 {[%eval cp 900]}';
  await user.analyse(`1. ${turns} 2. h4-h7 {[%eval cp -900]}`);
  const curve = (await user.page.locator('.graph .white').getAttribute('d')) ?? '';
  const [start, first] = [...curve.matchAll(/ ([\d.]+)/g)].map(([, y]) => Number(y));
  assert.ok(first > start + 10, `it goes from ${start} to ${first}`);
  assert.deepEqual(await user.page.locator('.graph text').allTextContents(), ['1', '2']);
});

pageTest('the graph puts a score after its turn, and leaves unscored turns blank', async (gui) => {
  const user = new User(gui);
  const graph = user.page.locator('.graph');
  await user.analyse('1. e3-e5 {[%eval cp 0]} d10-d8?? {[%eval cp -900]} 2. b6-a6 b9-a9');
  const boxes = [graph, graph.locator('.blunder'), graph.locator('.black')];
  const [whole, dot, scored] = await Promise.all(
    boxes.map(async (part) => (await part.boundingBox()) ?? assert.fail(`${part} is hidden`)),
  );
  const across = (dot.x + dot.width / 2 - whole.x) / whole.width;
  assert.ok(Math.abs(across - 2 / 4) < 0.02, `the second of four turns is at ${across}`);
  assert.ok(dot.y < whole.y + whole.height / 4, 'a blunder of Black’s is a gain for White');
  assert.ok(scored.width < whole.width * 0.52, 'the last two turns have no score to draw');
  await graph.click({ position: { x: whole.width * 0.75, y: 10 } });
  await user.turn('b6-a6').and(user.page.locator('[aria-current]')).waitFor();
});
