// Play, Analysis and their forms on screens of every size, in light and in dark.

import { assertAccessible, assertInView } from './access.js';
import { LAPTOP, pageTest, PHONE, screenshot } from './harness.js';
import { FRIEND, User } from './user.js';

const GAME = `[Event "Winter cup"]
[White "Ann"]
[Black "Bob"]

1. e3-e5 $14 {[%eval cp 40] White takes the middle.} d10-d8?? {[%eval cp -300]}
(1... b9-a9! {[%eval cp 15] This holds.} 2. b6-a6 (2. i6-j6?!) a9-b9) 2. f3>f7:s! b9-a9 3. f7~g8:s?`;

for (const device of [LAPTOP, PHONE]) {
  pageTest(
    `every view is accessible at ${device.viewport.width} px`,
    async (gui) => {
      const user = new User(gui);
      const { page } = user;
      await gui.open();
      await user.ready();
      await assertAccessible(page, 'first visit');
      await user.follow('New game');
      await page.getByText('Rules: standard').click();
      await assertAccessible(page, 'new game');
      await user.newGame({ Opponent: FRIEND, Clock: '30+20' });
      await user.click('f3', 'e3');
      await assertAccessible(page, 'play');
      await user.press('Resign');
      await user.waitForStatus('resigned');
      await assertAccessible(page, 'game over');
      await user.paste('1. d10-d8');
      await page.getByRole('dialog').waitFor();
      await assertAccessible(page, 'broken game');
      await user.press('Close');
      await assertAccessible(page, 'open');

      await user.paste(GAME);
      await user.turn('d10-d8').click();
      await user.waitForStatus('Better');
      await page.locator('.best-lines li').nth(2).waitFor();
      await screenshot(page, `engine ${device.viewport.width}`);
      await page.getByLabel('Engine', { exact: true }).uncheck();
      await assertAccessible(page, 'analysis');
      await user.analyse(`[White "${'W'.repeat(200)}"]\n\n1. e3-e5 {${'x'.repeat(500)}}`);
      await assertAccessible(page, 'long words');
      await gui.open('#games');
      await user.press('Menu');
      await assertAccessible(page, 'games');
    },
    device,
  );
}

pageTest(
  'the pitch, the prompt, the buttons and a notice are in view together on small screens',
  async (gui) => {
    const user = new User(gui);
    await user.newGame({ Opponent: FRIEND, Clock: '30+20' });
    await user.click('f3', 'e3');
    await assertInView(user.page, 'a one-two');
    await user.press('Resign');
    await user.waitForStatus('resigned');
    await assertInView(user.page, 'resigned');
    await user.analyse(GAME);
    await user.turn('d10-d8').click();
    await user.waitForStatus('Better');
    await assertInView(user.page, 'a blunder');
  },
  PHONE,
);
