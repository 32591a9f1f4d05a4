// Every kind of turn, entered by clicks on the pitch.

import assert from 'node:assert/strict';
import { START } from './gui.js';
import { pageTest, PHONE } from './harness.js';

/** @import { Gui } from './gui.js' */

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
  ['short kick left loose', START, ['f3', 'f4', 'Kick', 'f4'], 'f3*f4'],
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

/**
 * @param {Gui} gui
 * @param {typeof TURNS} turns
 */
async function enterEach(gui, turns) {
  for (const [kind, position, clicks, turn] of turns) {
    await gui.setUp(position);
    await gui.click(...clicks);
    assert.deepEqual(await gui.turns(1), [turn], kind);
  }
}

pageTest('every kind of turn is entered by clicks', (gui) => enterEach(gui, TURNS));

pageTest(
  'menus and circles can be hit on a phone, with the pitch flipped',
  async (gui) => {
    const fiddly = ['dribble', 'turn in a corner', 'activation', 'return'];
    await gui.page.getByLabel('Flip the pitch').click();
    await enterEach(
      gui,
      TURNS.filter(([kind]) => fiddly.includes(kind)),
    );
  },
  PHONE,
);

pageTest('the first step of a turn is drawn, and can be taken back', async (gui) => {
  await gui.setUp(TACKLE);
  await gui.click('e7', 'f7');
  await gui.page.locator('.piece.white[data-on="f7"]').waitFor();
  await gui.page.locator('.piece.black[data-on="e7"]').waitFor();
  await gui.press('Back');
  await gui.waitForPosition(TACKLE);
  await gui.click('e9');
  assert.deepEqual(await gui.turns(1), ['e7-e9']);
});

pageTest('only legal steps are lit, and offside is marked', async (gui) => {
  await gui.setUp(OFFSIDE);
  await gui.click('e7');
  const count = (/** @type {string} */ selector) => gui.page.locator(selector).count();
  assert.equal(await count('[data-spot="h10"].for-pass'), 1);
  assert.equal(await count('[data-spot="a11"].lit'), 0);
  assert.equal(await count('.offside[data-row="10"]'), 1);
  assert.equal(await count('.flag'), 1);
});

pageTest('a turn is entered from the keyboard', async (gui) => {
  await gui.setUp(START);
  await gui.page.locator('[data-spot="d5"].lit').press('Enter');
  await gui.page.keyboard.press('Escape');
  await gui.page.locator('[data-spot="e3"].lit').press('Enter');
  await gui.page.locator('[data-spot="e5"].lit').press('Space');
  assert.deepEqual(await gui.turns(1), ['e3-e5']);
});

pageTest(
  'no mode is wider than a phone',
  async (gui) => {
    await gui.openArchive('long.tmn', `[White "${'W'.repeat(500)}"]\n\n1. e3-e5`);
    await gui.waitForStatus('WWW');
    for (const tab of ['Replay', 'Puzzles', 'Play', 'Analyse']) {
      await gui.openTab(tab);
      const width = await gui.page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, PHONE.viewport.width, tab);
    }
  },
  PHONE,
);
