// Analysis and replay: the tree of turns, its notes and scores, and the engine's lines.

import assert from 'node:assert/strict';
import { pageTest, serverTest, taka, transportTest } from './harness.js';
import { FRIEND, SHORT_GAME, START, User } from './user.js';

const BLACK_TO_SCORE = '10/10/10/2p7/10/10/10/10/10/10/10/10/10/10 b c4:n 0 1';
const ANNOTATED = `[Event "Cup"]
[White "Ann"]
[Black "Bob"]
[Result "0-1"]
[Termination "resignation"]
[Pitch "wet"]

{Kick-off.} 1. e3-e5 $14 {[%eval cp 40] Solid.} d10-d8?? {[%eval cp -300] [%clk 0:04:58]}
({Instead} 1... b9-a9! {[%eval cp 15] Holds.} 2. b6-a6 (2. i6-j6 a9-b9) a9-b9)
2. b6-a6 {[%eval cp 310]} 0-1
`;

/** @param {string[]} turns */
function positionAfter(turns) {
  const reply = taka([], `position startpos moves ${turns.join(' ')}\nfen\n`);
  return reply.trim().replace('fen ', '');
}

/**
 * @param {User} user
 * @param {string} score
 */
async function waitForScore({ page }, score) {
  await page.locator(`#score-bar[aria-valuetext="${score}"]`).waitFor();
}

pageTest('a game is stepped through by keys, by buttons and by its list', async (gui) => {
  const user = new User(gui);
  await user.analyse(`startpos moves ${SHORT_GAME.join(' ')}`);
  assert.deepEqual(await user.turns(SHORT_GAME.length), SHORT_GAME);
  await user.waitForStatus('Goal! White wins');
  await user.press('To the start');
  for (let count = 1; count <= SHORT_GAME.length; count++) {
    await user.page.keyboard.press('ArrowRight');
    await user.waitForPosition(positionAfter(SHORT_GAME.slice(0, count)));
  }
  await user.waitForStatus('Goal! White wins');
  await user.press('Previous turn');
  await user.waitForPosition(positionAfter(SHORT_GAME.slice(0, -1)));
  await user.turn('f7~g8:s').click();
  await user.waitForPosition(positionAfter(SHORT_GAME.slice(0, 3)));
  await user.page.keyboard.press('Home');
  await user.waitForPosition(START);
});

pageTest('another turn makes a variation, which can be promoted', async (gui) => {
  const user = new User(gui);
  await user.analyse('1. e3-e5 d10-d8 2. b6-a6');
  await user.turn('e3-e5').click();
  await user.waitForStatus('Black to play');
  await user.enter('b9-a9', 'i6-j6');
  assert.match(await user.savedTurns(), /^1\. e3-e5 d10-d8 \(1\.\.\. b9-a9 2\. i6-j6\) 2\. b6-a6/);
  await user.press('Promote');
  const promoted = /^1\. e3-e5 b9-a9 \(1\.\.\. d10-d8 2\. b6-a6\) 2\. i6-j6/;
  assert.match(await user.savedTurns(), promoted);
});

pageTest(
  'a deep variation becomes the main line, and the result stays with its own',
  async (gui) => {
    const user = new User(gui);
    await user.analyse(ANNOTATED);
    await user.turn('i6-j6').click();
    await user.press('Make main line');
    assert.deepEqual(await user.turns(4), ['e3-e5+=', 'b9-a9!', 'i6-j6', 'a9-b9']);
    assert.match(await user.saved('Save as file'), /\[Result "\*"\]/);
    await user.turn('d10-d8').click();
    await user.press('Make main line');
    assert.match(await user.saved('Save as file'), /\[Result "0-1"\]/);
  },
);

pageTest('comments and marks are written, kept and saved', async (gui) => {
  const user = new User(gui);
  await user.analyse('1. e3-e5 {[%eval cp 40]}');
  await user.press('Mistake');
  await user.press('Interesting');
  await user.page.getByLabel('Comment').pressSequentially('few } news [%foo] too');
  await user.page.reload();
  await user.page.locator('.turn-list .comment', { hasText: 'few } news' }).waitFor();
  assert.equal(await user.page.locator('.stage').getAttribute('data-near'), 'white');
  assert.match(
    await user.savedTurns(),
    /^1\. e3-e5!\? \{\[%eval cp 40\]\} ; few \} news \[%foo\] too$/,
  );
  taka(['check', '-'], await user.saved('Save as file'));
});

pageTest('a game is saved as it was loaded, with nothing lost', async (gui) => {
  const user = new User(gui);
  await user.analyse(ANNOTATED);
  await user.page.reload();
  assert.equal((await user.saved('Save as file')).trim(), taka(['fmt', '-'], ANNOTATED).trim());
});

pageTest('each score is shown after its turn, from White’s side, with its notes', async (gui) => {
  const user = new User(gui);
  await user.analyse(ANNOTATED);
  await waitForScore(user, 'Not known');
  await user.press('Next turn');
  await waitForScore(user, '+0.40');
  await user.press('Next turn');
  await waitForScore(user, '+3.00');
  await user.waitForStatus('Blunder: d10-d8. Better: b9 moves to a9.');
  await user.page.locator('.trail.better').waitFor({ state: 'attached' });
  assert.equal(await user.page.locator('.turn .mark-blunder').innerText(), 'd10-d8??');

  await user.page.keyboard.press('ArrowDown');
  await user.waitForPosition(positionAfter(['e3-e5', 'b9-a9']));
  await waitForScore(user, '−0.15');
  const list = await user.page.locator('.turn-list').innerText();
  assert.match(list, /Kick-off\.[^]*Solid\.[^]*Instead[^]*Holds\./);
  assert.doesNotMatch(list, /\$14|%eval|%clk/);
});

pageTest('no turn is called better unless someone has said so', async (gui) => {
  const user = new User(gui);
  await user.analyse('1. g5-g8 b9-e6 2. f3>e3:s?! (2. f3*f13??) (2. h4-h7) d10-c9');
  await user.turn('f3>e3:s').click();
  await user.waitForStatus(/Dubious: f3>e3:s\.$/);
});

pageTest('the list, the bar and the engine count the turns to a goal alike', async (gui) => {
  const user = new User(gui);
  const turns = '1. e9~e10:s {[%eval mate 2]} a1-a2 {[%eval mate -1]} 2. e10*e14# {[%eval mate 1]}';
  await user.analyse(`[FEN "p9/10/10/10/10/10/10/10/4P5/10/10/10/10/10 w e9:s 0 1"]\n\n${turns}`);
  await user.waitForStatus('Goal!');
  assert.equal(await user.button('Play from here').count(), 0);
  await user.page.locator('#pitch .scored').waitFor();
  const scores = await user.page.locator('.turn-list .score').allTextContents();
  assert.deepEqual(scores, ['+#1', '+#1', 'Goal']);
  await user.turn('e9~e10:s').click();
  await waitForScore(user, '+#1');
});

pageTest('the end of a resigned or an unfinished game has its result and a score', async (gui) => {
  const user = new User(gui);
  await user.analyse(ANNOTATED);
  await user.press('To the end');
  await user.waitForStatus(/Black wins.*White resigned/);
  await waitForScore(user, '+3.10');

  await user.analyse('[White "Ann"]\n\n1. e3-e5 *');
  await user.press('To the end');
  await user.waitForStatus('unfinished');
  await user.page.getByLabel('Engine', { exact: true }).check();
  await user.page.locator('#score-bar:not(.unknown)').waitFor();
});

transportTest('the engine draws three whole lines, which can be played', async (gui) => {
  const user = new User(gui);
  const rows = user.page.locator('.best-lines li');
  await gui.open('#analyse');
  await rows.nth(2).waitFor();
  assert.equal(await user.page.locator('.trail:is(.best, .other)').count(), 3);
  await rows.first().locator('.turn').nth(2).dispatchEvent('click');
  await user.waitForStatus('Black to play');
  assert.equal((await user.turns(3)).length, 3);
  await rows.nth(2).waitFor();
  const isWhole = (/** @type {Element} */ row) =>
    row.scrollWidth <= row.clientWidth && getComputedStyle(row).overflowY === 'auto';
  assert.ok(await rows.first().evaluate(isWhole));
  await rows.nth(2).getByTitle('Show the whole line').click();
  assert.ok(await rows.nth(2).evaluate(isWhole));
});

transportTest('the engine shows a goal, and says when it rests', async (gui) => {
  const user = new User(gui);
  await user.paste(BLACK_TO_SCORE);
  await user.page.locator('.best-lines li:first-child', { hasText: /−#1\s*c4\*f1#/ }).waitFor();
  assert.equal(await user.page.locator('#score-bar').getAttribute('aria-valuenow'), '0');
  // A spell lasts two minutes by the engine's own clock, unless there is nothing left to search.
  await user.paste('10/10/10/10/10/10/4P5/10/10/10/10/10/10/p9 w j1 49 60');
  await user.page.getByText('Resting at depth').waitFor();
  await user.button('Think on').waitFor();
});

serverTest('a bound from a search that was cut short is never shown as a score', async (gui) => {
  const replies = [
    'info depth 1 multipv 1 score cp 10 wdl 500 0 500 nodes 9 pv e3-e5',
    'info depth 2 multipv 1 score cp 202 lowerbound wdl 750 0 250 nodes 99 pv h4-h7',
    'info depth 2 multipv 2 score cp 5 wdl 500 0 500 nodes 99 pv e3-e5',
    'bestmove h4-h7',
  ];
  await gui.page.routeWebSocket('**/engine', (socket) =>
    socket.onMessage((command) => {
      if (String(command).startsWith('go')) for (const reply of replies) socket.send(reply);
    }),
  );
  await gui.open('#analyse');
  await gui.page.getByText('Resting at depth 1').waitFor();
  assert.deepEqual(await gui.page.locator('.line-score').allTextContents(), ['+0.10']);
});

pageTest('analysing a game in play leaves it, and the last analysis, as they were', async (gui) => {
  const user = new User(gui);
  await user.analyse('1. i6-j6');
  await user.newGame({ Opponent: FRIEND });
  await user.enter('e3-e5');
  await user.press('Analyse');
  await user.page.locator('#score-bar').waitFor();
  await user.enter('d10-d8');
  await user.follow('Back to the game');
  await user.waitForStatus('Black to play');
  assert.deepEqual(await user.turns(1), ['e3-e5']);

  await user.follow('Games');
  await user.page.getByRole('link', { name: /^Analysis/ }).click();
  assert.deepEqual(await user.turns(1), ['i6-j6']);
});
