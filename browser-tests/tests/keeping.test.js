// Nothing is lost: to a closed tab, another tab, a restart, or storage that is full or off.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { watchFor } from './gestures.js';
import { pageTest, serverTest } from './harness.js';
import { FRIEND, START, User } from './user.js';

/** The most engines that `taka gui` runs at once. */
const MAX_ENGINES = 32;

/**
 * Starts the page on storage that holds these records.
 * @param {User} user
 * @param {'localStorage' | 'sessionStorage'} area
 * @param {Record<string, unknown>} records
 */
async function inherit({ gui, page }, area, records) {
  await gui.open('#games');
  const texts = Object.entries(records).map(([key, value]) => [key, JSON.stringify(value)]);
  await page.evaluate(
    (given) => given.texts.forEach(([key, text]) => window[given.area].setItem(key, text)),
    { area, texts },
  );
  await page.reload();
}

pageTest('a game, an analysis, the place in it and the theme outlast their tab', async (gui) => {
  const first = new User(gui);
  await first.newGame({ Opponent: FRIEND });
  await first.enter('e3-e5');
  await first.analyse('1. b6-a6 b9-a9 (1... i9-j9 2. a6-b6)');
  await first.turn('i9-j9').click();
  await first.press('Menu');
  await first.choose({ Theme: 'Dark' });

  const user = new User(await gui.newTab());
  await first.page.close();
  await user.gui.open();
  await user.click('d10', 'd8');
  assert.deepEqual(await user.turns(2), ['e3-e5', 'd10-d8']);
  await user.follow('Analyse');
  await user.turn('i9-j9').and(user.page.locator('[aria-current]')).waitFor();
  assert.equal(await user.page.getByLabel('Engine', { exact: true }).isChecked(), false);
  const scheme = await user.page.evaluate(() => getComputedStyle(document.body).colorScheme);
  assert.equal(scheme, 'dark');
});

pageTest('two tabs keep games of their own, and follow each other in a shared one', async (gui) => {
  const [one, other] = [new User(gui), new User(await gui.newTab())];
  await one.newGame({ Opponent: FRIEND });
  await other.newGame({ Opponent: FRIEND });
  await one.enter('e3-e5');
  await other.enter('b6-a6');
  await one.page.reload();
  assert.deepEqual(await one.turns(1), ['e3-e5']);

  await other.page.goto(one.page.url());
  await other.turn('e3-e5').waitFor();
  await other.enter('d10-d8');
  assert.deepEqual(await one.turns(2), ['e3-e5', 'd10-d8']);

  await one.newGame({ Opponent: FRIEND, Clock: '30+20' });
  await other.page.goto(one.page.url());
  await other.press('Pause');
  await one.waitForStatus('Paused');
});

pageTest('a tab that missed another’s change saves a copy, and overwrites nothing', async (gui) => {
  const [one, other] = [new User(gui), new User(await gui.newTab())];
  await one.page.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  await one.analyse('1. e3-e5');
  await one.waitForStatus('Black to play');
  await other.page.goto(one.page.url());
  await other.enter('d10-d8');
  const hasArrived = () => Object.values(localStorage).some((text) => text.includes('d10-d8'));
  await one.page.waitForFunction(hasArrived);
  await one.enter('b9-a9');
  await one.notice('a copy').waitFor();
  for (const user of [one, other]) await user.page.reload();
  assert.deepEqual(await one.turns(2), ['e3-e5', 'b9-a9']);
  assert.deepEqual(await other.turns(2), ['e3-e5', 'd10-d8']);
});

pageTest('with storage off, the page says so and plays on', async (gui) => {
  const user = new User(gui);
  await user.page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const area of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, area, { get });
    }
  });
  await gui.open();
  await user.notice('storage is off').waitFor();
  await user.enter('e3-e5');
  await user.turns(2);
  await user.follow('Games');
  await user.page.locator('.kept-games a').click();
  assert.equal((await user.turns(2))[0], 'e3-e5');
});

pageTest('with storage full, the page says so, and catches up when there is room', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: FRIEND });
  await user.page.evaluate(() => {
    for (let size = 2 ** 24, filler = ''; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await user.enter('e3-e5');
  await user.notice('storage is full').waitFor();
  await user.page.evaluate(() => localStorage.removeItem('filler'));
  await user.enter('d10-d8');
  await user.notice('storage is full').waitFor({ state: 'detached' });
  await user.page.reload();
  assert.deepEqual(await user.turns(2), ['e3-e5', 'd10-d8']);
});

pageTest(
  'the browser is asked to keep work once there is some, and a refusal is told',
  async (gui) => {
    const user = new User(gui);
    await user.page.addInitScript(() => {
      navigator.storage.persist = async () => {
        sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
        return false;
      };
    });
    const timesAsked = () => user.page.evaluate(() => Number(sessionStorage.asked ?? 0));
    await gui.open();
    await user.ready();
    assert.equal(await timesAsked(), 0);
    await user.newGame({ Opponent: FRIEND });
    const wasTold = await watchFor(user.page, 'has not agreed to keep your work');
    await user.enter('e3-e5', 'd10-d8');
    await user.turns(2);
    assert.deepEqual([await timesAsked(), await wasTold()], [1, true]);
    await user.follow('Games');
    await user.page.reload();
    await user.page.locator('main').getByText('has not agreed to keep your work').waitFor();
  },
);

pageTest('the first version of the store opens whole', async (gui) => {
  const user = new User(gui);
  const sample = readFileSync(new URL('stored/version-1.json', import.meta.url), 'utf8');
  await inherit(user, 'localStorage', JSON.parse(sample));
  await user.follow('Play');
  await user.waitForStatus('Paused');
  assert.deepEqual(await user.turns(2), ['e3-e5', 'd10-d8']);
  assert.deepEqual(await user.page.getByRole('timer').allTextContents(), ['4:51', '5:02']);
  await user.follow('Analyse');
  await user.turn('b9-a9!').and(user.page.locator('[aria-current]')).waitFor();
  assert.match(await user.turn('e3-e5').innerText(), /\+0\.40/);
  assert.match(await user.turn('d10-d8').innerText(), /\+#2/);
  const saved = (await user.saved('Save as file')).replace(/\s+/g, ' ');
  assert.match(
    saved,
    /"Ann".*\{Kick-off\.\} 1\. e3-e5 .* \(\{Instead\} 1\.\.\. b9-a9! \{Holds\.\}\)/,
  );
});

pageTest('a game that a tab kept before the store had a version goes on', async (gui) => {
  const user = new User(gui);
  const game = { line: { start: null, turns: ['e3-e5'] }, white: 'person', black: 'person' };
  await inherit(user, 'sessionStorage', { 'taka-game': game });
  await user.follow('Play');
  await user.waitForStatus('Black to play');
  assert.deepEqual(await user.turns(1), ['e3-e5']);
});

pageTest('damaged records are passed over', async (gui) => {
  const user = new User(gui);
  await inherit(user, 'localStorage', {
    'taka:1:settings': { theme: 7, newGame: null },
    'taka:1:game:a': 'nonsense',
    'taka:1:game:b': { isListed: true, tree: { nodes: [{ parent: 9 }] } },
    'taka:1:latest-play': 'b',
  });
  await user.page.getByText('Games that you play or analyse appear here').waitFor();
  await user.follow('Play');
  await user.waitForPosition(START);
  await user.newGame({ Opponent: FRIEND });
});

serverTest('play goes on over a restart of the server, and no turn is lost', async (gui) => {
  const user = new User(gui);
  await user.newGame({ Opponent: '1' });
  await user.enter('e3-e5');
  await user.turns(2);
  await user.ready();
  await gui.stopServer();
  await user.click('b6', 'a6');
  await user.notice('cannot be reached').getByRole('button', { name: 'Close' }).click();
  const saving = user.saved('Save');
  await gui.restartServer();
  assert.match(await saving, /2\. b6-a6/);
  assert.equal((await user.turns(4))[2], 'b6-a6');
});

serverTest('with every engine taken, the page gives the reason, and waits for one', async (gui) => {
  const [user, other] = [new User(gui), await gui.newTab()];
  await other.open('#games');
  await other.page.evaluate(async (count) => {
    const { openEngine } = await import(new URL('transport.js', location.href).href);
    const ignore = () => {};
    // The engines of earlier tests may still be ending.
    for (let held = 0; held < count;) await openEngine(ignore, ignore).then(() => held++, ignore);
  }, MAX_ENGINES);
  await gui.open('#analyse');
  await user.notice(`${MAX_ENGINES} engines are running already`).waitFor();
  await other.page.close();
  await user.page.locator('.best-lines li').first().waitFor();
  assert.equal(await user.page.locator('.notice').count(), 0);
});
