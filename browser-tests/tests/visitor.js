// The page as a player uses it in Firefox or WebKit. `user.js` is the same for Playwright.

import { writeFileSync } from 'node:fs';
import { eventually } from './webdriver.js';

/** @import { Browser } from './webdriver.js' */

/** WebDriver's code for the key. */
const CONTROL = '\uE009';

export class Visitor {
  #send;

  /** @param {Browser} browser */
  constructor({ send }) {
    this.#send = send;
  }

  /** @param {string} url */
  async open(url) {
    await this.#send('Navigate', { url });
  }

  async reload() {
    await this.#send('Refresh');
  }

  /**
   * @template T
   * @param {(...args: any[]) => T} work It runs in the page.
   * @param {unknown[]} args
   * @returns {Promise<Awaited<T>>}
   */
  run(work, ...args) {
    return this.#send('ExecuteScript', { script: `return (${work})(...arguments)`, args });
  }

  /**
   * Waits for an element that holds some words, and gives its middle once it is in view.
   * @param {string} selector
   * @param {string} [words]
   */
  find(selector, words = '') {
    const middle = (/** @type {string} */ own, /** @type {string} */ text) => {
      const found = [...document.querySelectorAll(own)].find((it) =>
        it.textContent?.includes(text),
      );
      found?.scrollIntoView({ block: 'nearest' });
      const box = found?.getBoundingClientRect();
      return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    };
    return eventually(`${selector} ${words}`, () => this.run(middle, selector, words));
  }

  /**
   * @param {string} selector
   * @param {string} [words]
   */
  async click(selector, words) {
    await this.#point('mouse', [await this.find(selector, words)]);
  }

  /**
   * Taps a lit spot, or drags from one to another.
   * @param {'mouse' | 'touch'} pointerType
   * @param {string} from
   * @param {string} [to]
   */
  async move(pointerType, from, to) {
    const start = await this.find(`[data-spot="${from}"].lit`);
    await this.#point(pointerType, to ? [start, await this.find(`[data-spot="${to}"]`)] : [start]);
  }

  async undo() {
    const keys = [CONTROL, 'z'].map((value) => ({ type: 'keyDown', value }));
    const actions = [...keys, ...keys.map(({ value }) => ({ type: 'keyUp', value }))];
    await this.#send('PerformActions', { actions: [{ type: 'key', id: 'keys', actions }] });
  }

  /** @param {string} name Of a picture of the page, which is saved if SHOTS names a folder. */
  async screenshot(name) {
    const { SHOTS } = process.env;
    const path = `${SHOTS}/${name.replace(/\W+/g, '-')}.png`;
    if (SHOTS) writeFileSync(path, await this.#send('TakeScreenshot'), 'base64');
  }

  /**
   * @param {'mouse' | 'touch'} pointerType
   * @param {{x: number, y: number}[]} points
   */
  async #point(pointerType, points) {
    const [first, ...rest] = points.map((point) => ({ type: 'pointerMove', ...point }));
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const source = { type: 'pointer', id: pointerType, parameters: { pointerType } };
    await this.#send('PerformActions', {
      actions: [{ ...source, actions: [first, down, ...rest, up] }],
    });
  }
}
