// The page as a player uses it. Each action waits until the page is ready for it, so that no test
// depends on how fast the machine is.

/** @import { Page } from 'playwright-core' */

export const START =
  '10/10/4PP4/2P4P2/3P2P3/1P6P1/4PP4/4pp4/1p6p1/3p2p3/2p4p2/4pp4/10/10 w f3:s,e12:n 0 1';

const SPOT = /^([a-j]\d+|G[wb])$/;

export class Gui {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} name */
  async openTab(name) {
    await this.page.getByRole('tab', { name, exact: true }).click();
  }

  /**
   * Presses a button beside the pitch.
   * @param {string} name
   */
  async press(name) {
    await this.page.locator('main, #notice').getByRole('button', { name, exact: true }).click();
  }

  /**
   * Clicks on the pitch: a spot once it is lit or in focus, or a key of a menu by its label.
   * @param {string[]} names
   */
  async click(...names) {
    for (const name of names) {
      const selector = SPOT.test(name)
        ? `[data-spot="${name}"]:is(.lit, .focus)`
        : `.key[aria-label="${name}"]`;
      await this.page.locator(selector).click();
    }
  }

  /**
   * Enters a turn that is known only by its text.
   * @param {string} turn
   */
  async enter(turn) {
    const [origin] = turn.match(/G[wb]|[a-j]\d+/) ?? [];
    if (turn.endsWith('^')) {
      const color = origin === 'Gw' ? 'white' : 'black';
      await this.page.locator('.lit').first().waitFor();
      const square = await this.page.locator(`.goalie.${color}`).getAttribute('data-on');
      return this.click(String(square), String(origin));
    }
    await this.click(String(origin));
    for (const step of turn.split(',')) await this.#enterStep(step);
    if (await this.page.getByRole('button', { name: 'Leave it loose' }).isVisible())
      await this.press('Leave it loose');
  }

  /** @param {string} step */
  async #enterStep(step) {
    const [, from, operator, to, facing] =
      step.match(/^(G[wb]|[a-j]\d+)([^:\w]*|x)([a-j]\d+)?(?::(.))?#?$/) ?? [];
    if (to) await this.click(operator === '<-' ? from : to);
    if (await this.page.locator('.key[aria-label="Kick"]').isVisible())
      await this.click(operator === '~' ? 'Dribble' : 'Kick');
    if (facing) await this.page.locator(`#status [aria-label^="Face ${facing}"]`).click();
  }

  /**
   * Pastes a position into Analyse, with the engine off.
   * @param {string} position
   */
  async setUp(position) {
    await this.openTab('Analyse');
    await this.page.getByLabel('Engine').uncheck();
    // The pitch may show `position` already, and a click would then come before the set-up ends.
    const other = '10/10/10/10/10/10/P9/9p/10/10/10/10/10/10 w a1 0 1';
    const field = this.page.getByLabel('Position string');
    await field.fill(other);
    await field.press('Enter');
    await this.waitForPosition(other);
    await field.fill(position);
    await this.press('Set up');
    await this.waitForPosition(position);
  }

  /**
   * @param {'white' | 'black'} color
   * @param {string} player `person`, or a level.
   */
  async seat(color, player) {
    await this.page.locator(`#${color}-player`).selectOption(player);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  async openArchive(name, text) {
    await this.openTab('Replay');
    await this.page
      .locator('#archive-file')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  }

  /** @param {string} position */
  async waitForPosition(position) {
    await this.page.locator(`#pitch[data-position="${position}"]`).waitFor();
  }

  /** @param {string | RegExp} text */
  async waitForStatus(text) {
    await this.page.locator('#status').filter({ hasText: text }).waitFor();
  }

  /**
   * The turns listed, once there are at least `count`.
   * @param {number} count
   */
  async turns(count) {
    const turns = this.page.locator('.turn:visible');
    await turns.nth(count - 1).waitFor();
    return turns.allTextContents();
  }

  /**
   * The text of the banner or the notice, once it is up.
   * @param {'banner' | 'notice'} id
   */
  async read(id) {
    return this.page.locator(`#${id}:visible`).innerText();
  }
}
