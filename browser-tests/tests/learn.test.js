// Lessons, the rules and the key to TMN.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { BALL_LESSONS } from '../../engine/web/learn/ball-lessons.js';
import { CONTEST_LESSONS } from '../../engine/web/learn/contest-lessons.js';
import { pageTest, PHONE } from './harness.js';
import { User } from './user.js';

const LESSONS = [...BALL_LESSONS, ...CONTEST_LESSONS];

/** By a task's answer: a turn that misses its aim, where the goalie cannot come out. */
const IDLE_TURNS = new Map([
  ['Gw^', 'f4-f5'],
  ['b3-d3', 'j8-j9'],
]);

/** The legal and the illegal turns of each position of the test vectors. */
const VECTORS = readFileSync(new URL('../../vectors/lessons.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => line.split('|').map((field) => field.trim()));

pageTest('every task refuses a turn that misses its aim, and takes its answer', async (gui) => {
  const user = new User(gui);
  await gui.open('#learn');
  await user.follow('Start');
  for (const task of LESSONS.flatMap(({ tasks }) => tasks)) {
    await user.waitForStatus(task.order);
    await user.enter(IDLE_TURNS.get(task.answer) ?? 'Gw@d1');
    await user.waitForStatus('Not quite');
    await user.press('Try again');
    await user.enter(task.answer);
    await user.waitForStatus(/Well done|Goal!/);
    await user.page.locator('#status a.primary').click();
  }
  await user.button('Start the game').waitFor();
  await gui.open('#learn');
  await user.page.reload();
  await user.page.getByText('11 of 11 lessons done').waitFor();
  await user.follow('Play');
  await user.waitForStatus(/Your turn\s*Pick a piece/);
});

pageTest('turns that a lesson says are illegal are refused with a reason', async (gui) => {
  const user = new User(gui);
  const field = user.page.getByLabel('Type a turn');
  let tried = 0;
  for (const { name, tasks } of LESSONS) {
    for (const [index, { start, order }] of tasks.entries()) {
      const [, , , illegal] = VECTORS.find(([, position]) => position === `${start} 0 1`) ?? [];
      if (!illegal) continue;
      await gui.open(`#learn/${name}/${index + 1}`);
      await user.waitForStatus(order);
      await field.fill(illegal.split(' ')[0]);
      await field.press('Enter');
      await user.page.locator('#status .refusal').waitFor();
      tried += 1;
    }
  }
  assert.ok(tried >= 10, `only ${tried} tasks have their position in the vectors`);
});

pageTest(
  'a lesson is done by taps, and shows its answer when asked',
  async (gui) => {
    const user = new User(gui);
    await gui.open('#learn/moving/1');
    await user.press('Show me');
    await user.waitForStatus('Like this: e5 moves to e8');
    await user.page.locator('#pitch .trail.best').waitFor();
    for (const spot of ['e5', 'e8']) await user.choice(spot).tap();
    await user.waitForStatus('written e5-e8');
    await user.follow('All lessons');
    await user.follow('Go on');
    await user.waitForStatus('Drop back to c3');
  },
  PHONE,
);

pageTest('any turn that stops a threat will do, and one that does not is punished', async (gui) => {
  const user = new User(gui);
  await gui.open('#learn/threats/1');
  await user.page.locator('#pitch .trail.threat').waitFor();
  await user.enter('Gw@g1');
  await user.waitForStatus('Black scores: c4 shoots into the goal at f1');
  await user.press('Try again');
  await user.enter('Gw@f1');
  await user.waitForStatus('Well done');
});

pageTest('the rules are one click away, with diagrams that the library fills', async (gui) => {
  const user = new User(gui);
  await gui.open('#puzzles');
  await user.follow('Rules');
  await user.page.locator('.illustrated:last-of-type .trail').waitFor();
  const tinted = (/** @type {string} */ title) =>
    user.page.locator(`.illustrated:has(h2:text-is("${title}")) .highlight`).count();
  assert.deepEqual([await tinted('Moving'), await tinted('The goalie')], [19, 16]);
  await user.follow('Try it: offside');
  await user.page.locator('#pitch .flag').waitFor();
});

pageTest('each example of the key to TMN is legal, and is drawn and put in words', async (gui) => {
  const user = new User(gui);
  await gui.open('#learn');
  await user.follow('TMN');
  await user.page.getByText('c4 moves to c7').waitFor();
  for (const example of await user.page.locator('.key button').all()) {
    await example.click();
    await example.and(user.page.locator('[aria-pressed=true]')).waitFor();
  }
  await user.page.getByText('e7 tackles f6, then f6 dribbles to g7').waitFor();
});
