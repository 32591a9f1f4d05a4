// The page as a player uses it. Each action waits until the page is ready for it, so that no test
// depends on how fast the machine is.

import { readFile } from 'node:fs/promises';

/** @import { Gui } from './harness.js' */

export const START =
  '10/10/4PP4/2P4P2/3P2P3/1P6P1/4PP4/4pp4/1p6p1/3p2p3/2p4p2/4pp4/10/10 w f3:s,e12:n 0 1';
/** White scores with the last of these. */
export const SHORT_GAME = 'f3>f7:s b9-a9 f7~g8:s a9-b9 g8~f9:s b9-a9 f9~f10:s a9-b9 f10*f14#'.split(
  ' ',
);
export const FRIEND = 'A friend, at this board';

const SPOT = /^([a-j]\d+|G[wb])$/;

export class User {
  /** @param {Gui} gui */
  constructor(gui) {
    this.gui = gui;
    this.page = gui.page;
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  /** @param {string} name A button's. */
  async press(name) {
    await this.button(name).click();
  }

  /** @param {string} name A link's. The first is the header's, if it has one. */
  async follow(name) {
    await this.page.getByRole('link', { name, exact: true }).first().click();
  }

  /** @param {string} name A square, `Gw` or `Gb`. */
  spot(name) {
    return this.page.locator(`#pitch [data-spot="${name}"]`);
  }

  /**
   * A spot once it is lit or in focus, or a key of a menu on the pitch by its label.
   * @param {string} name
   */
  choice(name) {
    const spot = `[data-spot="${name}"]:is(.lit, .focus)`;
    return this.page.locator(SPOT.test(name) ? spot : `.key[aria-label="${name}"]`);
  }

  /** @param {string[]} names As `choice` takes them. */
  async click(...names) {
    for (const name of names) await this.choice(name).click();
  }

  /** Waits until a turn can be entered. */
  async ready() {
    await this.page.locator('#pitch .for-piece').first().waitFor();
  }

  /**
   * Types turns, each when it is asked for.
   * @param {string[]} turns
   */
  async enter(...turns) {
    const field = this.page.getByLabel('Type a turn');
    for (const turn of turns) {
      await this.ready();
      await field.fill(turn);
      await field.press('Enter');
      await this.page.locator('.aids > input:placeholder-shown').waitFor();
    }
    await field.blur();
  }

  /**
   * Starts a game from the form.
   * @param {Record<string, string>} choices By the labels of the lists: an option's value or words.
   * @param {string} [position]
   */
  async newGame(choices, position) {
    await this.gui.open(position ? `#new?${new URLSearchParams({ position })}` : '#new');
    await this.choose(choices);
    await this.press('Start the game');
    await this.waitForPosition();
  }

  /** @param {Record<string, string>} choices */
  async choose(choices) {
    for (const [name, option] of Object.entries(choices)) {
      await this.page.getByRole('combobox', { name, exact: true }).selectOption(option);
    }
  }

  /** @param {string} text */
  async paste(text) {
    await this.gui.open('#open');
    await this.page.getByLabel('Paste it here').fill(text);
    await this.press('Open');
  }

  /**
   * Opens a position or a game in Analysis, with the engine off.
   * @param {string} text
   */
  async analyse(text) {
    await this.paste(text);
    await this.page.getByLabel('Engine', { exact: true }).uncheck();
    await this.waitForPosition();
  }

  /** Plays some turn that is nowhere in the game yet, under the standard rules. */
  async enterAny() {
    await this.ready();
    const turn = await this.page.locator('#pitch').evaluate(async ({ dataset }) => {
      const { ask } = await import(new URL('engine/library.js', location.href).href);
      const line = { start: dataset.position, rules: '1', turns: [] };
      /** @type {{turns: {text: string}[]}} */
      const { turns } = await ask({ ask: 'look', line });
      const listed = document.querySelector('.turn-list')?.textContent ?? '';
      return turns.find(({ text }) => !listed.includes(text) && !text.endsWith('#'))?.text ?? '';
    });
    await this.enter(turn);
  }

  async resign() {
    await this.press('Resign');
    await this.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await this.waitForStatus('resigned');
  }

  /** So that an earlier notice is not taken for the next one. */
  async clearNotices() {
    await this.page.locator('#notices').evaluate((notices) => notices.replaceChildren());
  }

  /** @param {string} [keys] Those for Undo, or for Redo. */
  async undo(keys = 'Control+z') {
    await this.clearNotices();
    await this.page.locator('#view').focus();
    await this.page.keyboard.press(keys);
    await this.notice(/(Un|Re)done/).waitFor();
  }

  /** Starts again as another browser would, with nothing stored. */
  async forget() {
    await this.gui.open('#games');
    await this.page.evaluate(() => {
      localStorage.clear();
      addEventListener('pagehide', () => sessionStorage.clear());
    });
    await this.page.reload();
  }

  /** The title and the result of each game in the list on show. */
  async games() {
    await this.page.getByRole('heading', { name: 'Your games' }).waitFor();
    const words = await this.page.locator('.kept-games :is(strong, .result)').allTextContents();
    return words.flatMap((title, at) => (at % 2 ? [] : `${title} ${words[at + 1]}`.trim()));
  }

  /** The turns of the game in Analysis as they are saved, on one line. */
  async savedTurns() {
    const turns = (await this.saved('Save as file')).replace(/^\[\w.*/gm, '');
    return turns.replace(/\s+/g, ' ').trim();
  }

  /** @param {string} [position] Any will do, if none is given. */
  async waitForPosition(position) {
    const test = position ? `="${position}"` : '*="/"';
    await this.page.locator(`#pitch[data-position${test}]`).waitFor();
  }

  /** @param {string | RegExp} text */
  async waitForStatus(text) {
    await this.page.locator('#status').filter({ hasText: text }).waitFor();
  }

  /** @param {string | RegExp} text */
  notice(text) {
    return this.page.locator('.notice').filter({ hasText: text });
  }

  /** @param {string} text A turn as the list has it, in any line. */
  turn(text) {
    return this.page.locator('.turn-list .turn').filter({ hasText: text });
  }

  /**
   * The main line, once it has at least `count` turns.
   * @param {number} count
   */
  async turns(count) {
    const turns = this.page.locator('.turn-list > .turn > .text');
    await turns.nth(count - 1).waitFor();
    return turns.allTextContents();
  }

  /**
   * The text of the file that a button saves.
   * @param {string} name
   */
  async saved(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return readFile(await download.path(), 'utf8');
  }
}
