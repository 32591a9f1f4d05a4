// The pitch: every kind of turn, by each means of entry, and what it tells the player.

import assert from 'node:assert/strict';
import { dragByTouch } from './access.js';
import { FIREFOX, pageTest, PHONE } from './harness.js';
import { START, User } from './user.js';

const LOOSE_BALL = '10/10/10/10/4P5/10/10/10/10/10/10/10/10/10 w e7 0 1';
const BALL_AT_HOME = '10/10/10/10/10/10/10/10/10/10/10/10/10/10 b e13 0 1';
const GOALIE_OUT = '10/4G5/10/10/10/10/10/10/10/10/10/10/10/10 w j14 0 1';
const TACKLE = '10/10/10/10/10/10/4Pp4/10/10/10/10/10/10/10 w f7:w 0 1';
const ATTACK = '10/10/10/10/10/10/10/10/10/10/4P1P3/4p5/10/10 w e11:e 0 1';
const BY_THE_LINE = '10/10/10/10/10/10/10/10/10/10/10/10/10/P9 w a14:n 0 1';
const OFFSIDE = '10/10/10/10/10/10/4P5/4p5/10/4p1pP2/P9/10/10/10 w e7:s 0 1';

/** @type {[kind: string, position: string, clicks: string[], turn: string][]} */
const TURNS = [
  ['move', START, ['e3', 'e5'], 'e3-e5'],
  ['dribble', START, ['f3', 'f4', 'Dribble', 'Face east'], 'f3~f4:e'],
  ['dribble backwards', START, ['f3', 'g2', 'Face south'], 'f3~g2:s'],
  ['turn', START, ['f3', 'f3', 'Face west'], 'f3:w'],
  ['turn in a corner', BY_THE_LINE, ['a14', 'a14', 'Face west'], 'a14:w'],
  ['pass', START, ['f3', 'f7', 'f7', 'Face north'], 'f3>f7:n'],
  ['pass into space', START, ['f3', 'j3'], 'f3*j3'],
  ['short kick left loose', START, ['f3', 'f4', 'Kick', 'Leave it loose'], 'f3*f4'],
  ['collect', START, ['f3', 'f6', 'e7', 'Face south'], 'f3*f6,e7<-f6:s'],
  ['one-two', START, ['f3', 'e3', 'e7', 'Face south'], 'f3>e3,e3>e7:s'],
  ['one-two and back', START, ['f3', 'e3', 'f3', 'Face east'], 'f3>e3,e3>f3:e'],
  ['one-two into space', START, ['f3', 'e3', 'e5'], 'f3>e3,e3*e5'],
  ['one-two and shot', ATTACK, ['e11', 'g11', 'g14'], 'e11>g11,g11*g14#'],
  ['pickup', LOOSE_BALL, ['e5', 'e7', 'f8', 'Dribble', 'Face south'], 'e5-e7,e7~f8:s'],
  ['tackle and turn', TACKLE, ['e7', 'f7', 'f7', 'Face south'], 'e7xf7,f7:s'],
  ['tackle and kick', TACKLE, ['e7', 'f7', 'f10'], 'e7xf7,f7*f10'],
  ['activation', START, ['Gw', 'e2'], 'Gw@e2'],
  ['activation onto a ball', BALL_AT_HOME, ['Gb', 'e13', 'e9'], 'Gb@e13,e13*e9'],
  ['return', GOALIE_OUT, ['e2', 'Gw'], 'Gw^'],
];

const FAR_FROM_GOAL = '10/10/10/10/10/10/10/10/4P5/10/10/10/10/10 w e9:s 0 1';
const THREATENED = '10/10/10/2p7/10/10/10/9P/10/10/10/10/10/10 w c4:n 0 1';

/**
 * @param {User} user
 * @param {typeof TURNS} turns
 * @param {(name: string) => Promise<void>} pick
 */
async function enterEach(user, turns, pick) {
  for (const [kind, position, clicks, turn] of turns) {
    await user.analyse(position);
    if (user.page.viewportSize()?.width === PHONE.viewport.width)
      await user.press('Flip the pitch');
    for (const name of clicks) await (name === 'Leave it loose' ? user.press(name) : pick(name));
    assert.deepEqual(await user.turns(1), [turn], kind);
  }
}

pageTest('every kind of turn is entered by clicks', async (gui) => {
  const user = new User(gui);
  await enterEach(user, TURNS, (name) => user.click(name));
});

pageTest(
  'menus and circles can be tapped on a phone, with the pitch flipped',
  async (gui) => {
    const user = new User(gui);
    const fiddly = ['dribble', 'turn in a corner', 'activation', 'return'];
    const turns = TURNS.filter(([kind]) => fiddly.includes(kind));
    await enterEach(user, turns, (name) => user.choice(name)[FIREFOX ? 'click' : 'tap']());
  },
  PHONE,
);

pageTest('pieces and balls are dragged, and a bad drop says why', async (gui) => {
  const user = new User(gui);
  await user.analyse(START);
  await user.choice('e3').dragTo(user.spot('j9'));
  await user.page.locator('#status .refusal').waitFor();
  await user.choice('e3').dragTo(user.spot('e5'));
  await user.choice('e12').dragTo(user.spot('e8'));
  await user.press('Face north');
  assert.deepEqual(await user.turns(2), ['e3-e5', 'e12>e8:n']);
});

if (!FIREFOX) {
  pageTest(
    'a finger drags a piece, and does not scroll the page',
    async (gui) => {
      const user = new User(gui);
      await user.analyse(START);
      await dragByTouch(user.choice('e3'), user.spot('e6'));
      assert.deepEqual(await user.turns(1), ['e3-e6']);
      assert.equal(await user.page.evaluate(() => scrollY), 0);
    },
    PHONE,
  );
}

pageTest('a whole turn is played from the keyboard, and announced', async (gui) => {
  const user = new User(gui);
  const type = async (/** @type {string} */ keys) => {
    for (const key of keys.split(' ')) await user.page.keyboard.press(key);
  };
  await user.analyse(START);
  await user.ready();
  await user.page.locator('#view').focus();
  await type('Tab');
  const focused = user.page.locator(':focus');
  assert.equal(await focused.getAttribute('aria-label'), 'e7, White piece, can play');
  await type('Enter Escape ArrowLeft ArrowDown ArrowDown ArrowDown ArrowDown Space');
  assert.match(String(await focused.getAttribute('aria-label')), /^f3, .*ball, facing south/);
  await type('ArrowUp Enter Enter e');
  assert.deepEqual(await user.turns(1), ['f3~f4:e']);
  const log = user.page.getByRole('log');
  await log.getByText('White: f3 dribbles to f4 and faces east (left).').waitFor();
  assert.equal(await focused.getAttribute('data-spot'), 'f4');
});

pageTest('a typed turn that is illegal is refused with its reason', async (gui) => {
  const user = new User(gui);
  await user.analyse(START);
  await user.ready();
  await user.page.getByLabel('Type a turn').fill('d10-d8');
  await user.page.keyboard.press('Enter');
  await user.waitForStatus(/d10 is the opponent/);
});

pageTest('the first step of a turn is drawn, and can be taken back', async (gui) => {
  const user = new User(gui);
  await user.analyse(TACKLE);
  await user.click('e7');
  await user.waitForStatus(/tackle the ringed opponent/i);
  await user.click('f7');
  await user.page.locator('.piece.white[data-on="f7"]').waitFor();
  await user.page.locator('.piece.black[data-on="e7"]').waitFor();
  await user.press('Back');
  await user.waitForPosition(TACKLE);
  await user.click('e9');
  assert.deepEqual(await user.turns(1), ['e7-e9']);
});

pageTest('a double click on a kicked ball still offers its collectors', async (gui) => {
  const user = new User(gui);
  await user.analyse(START);
  await user.click('f3');
  await user.choice('f6').dblclick();
  await user.click('e7', 'Face south');
  assert.deepEqual(await user.turns(1), ['f3*f6,e7<-f6:s']);
});

pageTest('a square that cannot be chosen says why, and the piece stays picked', async (gui) => {
  const user = new User(gui);
  await user.analyse(FAR_FROM_GOAL);
  await user.ready();
  await user.spot('a1').click();
  await user.waitForStatus(/no piece on a1/);
  await user.click('e9');
  await user.spot('e14').click();
  await user.page.locator('#status .refusal', { hasText: /shot|shoot/ }).waitFor();
  await user.click('e10', 'Dribble', 'Face south');
  assert.deepEqual(await user.turns(1), ['e9~e10:s']);

  await user.analyse(ATTACK);
  await user.click('e11', 'g11');
  await user.waitForStatus(/shoot at a red target/i);
});

pageTest('only legal steps are lit, and offside is marked and explained', async (gui) => {
  const user = new User(gui);
  const count = (/** @type {string} */ selector) => user.page.locator(selector).count();
  await user.analyse(OFFSIDE);
  await user.click('e7');
  assert.equal(await count('[data-spot="h10"].for-pass'), 1);
  assert.equal(await count('[data-spot="a11"].lit'), 0);
  assert.deepEqual([await count('.offside[data-row="10"]'), await count('.flag')], [1, 1]);
  await user.page.getByLabel('Offside line').uncheck();
  assert.deepEqual([await count('.offside'), await count('.flag')], [0, 0]);

  await user.choice('e7').dragTo(user.spot('a11'));
  await user.page.locator('#status .refusal', { hasText: 'offside' }).waitFor();
  await user.spot('a11').click();
  await user.waitForStatus(/a11 is picked.*offside/);
});

pageTest('a threat is drawn when asked for, and the choice is kept', async (gui) => {
  const user = new User(gui);
  const threat = user.page.locator('.trail.threat');
  await user.analyse(THREATENED);
  assert.equal(await threat.count(), 0);
  await user.page.getByLabel('Threats').check();
  assert.equal(await threat.count(), 1);
  await user.page.reload();
  await threat.waitFor({ state: 'attached' });
});
