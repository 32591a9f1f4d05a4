// Replay and Puzzles: the modes that come from archives.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pageTest, taka } from './harness.js';

/** @import { Gui } from './gui.js' */

const MARKUP = '<img src=x onerror=document.title=1>';

/** @param {string} archive As the program writes it, with no variations. */
function gamesOf(archive) {
  return archive.split(/^(?=\[Event )/m).map((game) => ({
    start: game.match(/^\[FEN "(.*)"\]$/m)?.[1] ?? '',
    solutions: game.match(/^\[Solutions "(.*)"\]$/m)?.[1].split(' ') ?? [],
    turns: game
      .replace(/^\[.*|\{.*?\}|\d+\.+/gm, '')
      .trim()
      .split(/\s+/),
  }));
}

/** @param {string[]} turns */
function positionAfter(turns) {
  return taka([], `position startpos moves ${turns.join(' ')}\nfen\n`)
    .trim()
    .replace('fen ', '');
}

pageTest('a game from an archive of 1,000 is replayed with the arrow keys', async (gui) => {
  const archive = taka(
    'selfplay --games 1000 --nodes 50 --max-plies 40 --seed 1 --evals'.split(' '),
  );
  const games = gamesOf(archive);
  await gui.openArchive('games.tmn', archive);
  await gui.page.getByPlaceholder('Search 1,000 games').fill('999');
  await gui.page.locator('.game:not([hidden])').click();
  await gui.page.getByPlaceholder('Search 1,000 games').fill('');
  await gui.page.locator('.game[aria-current]').focus();
  await gui.page.keyboard.press('ArrowDown');

  const { turns } = games[999];
  for (let ply = 1; ply <= turns.length; ply += 1) {
    await gui.page.keyboard.press('ArrowRight');
    await gui.waitForPosition(positionAfter(turns.slice(0, ply)));
  }
  assert.deepEqual(await gui.turns(turns.length), turns);
  await gui.page.locator(`#score-graph[data-scored="${turns.length}"]`).waitFor();
  await gui.page.keyboard.press('ArrowLeft');
  await gui.waitForPosition(positionAfter(turns.slice(0, -1)));
  await gui.page.keyboard.press('Home');
  await gui.waitForPosition(positionAfter([]));
});

pageTest('a dropped archive opens, and its scores are turned to White', async (gui) => {
  const dataTransfer = await gui.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['1. e3-e5 {[%eval cp 40]} d10-d8 {[%eval cp 125]}'], 'a.tmn'));
    return transfer;
  });
  await gui.page.dispatchEvent('#pitch', 'drop', { dataTransfer });
  await gui.waitForStatus('+0.40');
  await gui.press('Next turn');
  await gui.waitForStatus('−1.25');
});

pageTest('names, comments and faults are shown as text', async (gui) => {
  const game = `[Event "${MARKUP}"]\n[White "${MARKUP}"]\n[Black "&amp;"]\n\n1. e3-e5 {</p>${MARKUP}}\n\n`;
  await gui.openArchive('names.tmn', `${game}[Event "bad"]\n\n1. ${MARKUP}\n`);
  await gui.waitForStatus(`${MARKUP} – &amp;`);
  assert.equal(await gui.page.locator('.game .names').textContent(), `${MARKUP} – &amp;`);
  assert.match(String(await gui.page.locator('#faults-list').textContent()), /game 2/);
  await gui.press('Next turn');
  await gui.waitForStatus(`</p>${MARKUP}`);

  await gui.openArchive(`${MARKUP}.tmn`, '');
  assert.ok((await gui.read('notice')).includes(`${MARKUP}.tmn: it holds no game`));
  assert.equal(await gui.page.locator('img[src="x"]').count(), 0);
  assert.equal(await gui.page.title(), 'Taka');
  await gui.press('Close');
});

const PUZZLES = gamesOf(
  readFileSync(new URL('../../engine/web/puzzles.tmn', import.meta.url), 'utf8'),
);

/**
 * Opens the first puzzle of a length.
 * @param {Gui} gui
 * @param {number} goalIn
 */
async function openPuzzle(gui, goalIn) {
  const index = PUZZLES.findIndex(({ turns }) => turns.length === 2 * goalIn - 1);
  await gui.openTab('Puzzles');
  await gui.press(String(index + 1));
  await gui.waitForPosition(PUZZLES[index].start);
  return PUZZLES[index];
}

/** @param {Gui} gui */
async function playHint(gui) {
  await gui.press('Hint');
  await gui.waitForStatus(/Try ([a-j]\d|G)/);
  await gui.enter((await gui.page.locator('#status-title').innerText()).replace('Try ', ''));
}

for (const goalIn of [2, 3]) {
  pageTest(`a goal in ${goalIn} is solved, and stays marked`, async (gui) => {
    const { solutions } = await openPuzzle(gui, goalIn);
    await gui.enter(solutions[solutions.length - 1]);
    for (let left = goalIn - 1; left > 0; left -= 1) {
      await gui.waitForStatus(`scores in ${left}`);
      await playHint(gui);
    }
    assert.match(await gui.read('banner'), /is solved/);
    await gui.page.reload();
    await gui.page.locator('#puzzle-set .solved').waitFor();
  });
}

pageTest('a wrong turn in a puzzle is taken back', async (gui) => {
  const { start, solutions } = await openPuzzle(gui, 2);
  const legal = taka([], `position fen ${start}\nmoves\n`).trim().split(' ').slice(1);
  await gui.enter(String(legal.find((turn) => !solutions.includes(turn))));
  await gui.waitForStatus(/Try again: .* scores in 2/);
  await gui.waitForPosition(start);
});
