// Checks and gestures for people on phones, keyboards and screen readers.

import assert from 'node:assert/strict';
import axe from 'axe-core';
import { screenshot } from './harness.js';

/** @import { Locator, Page } from 'playwright-core' */

const GRAVE = ['serious', 'critical'];
const STEPS_IN_A_DRAG = 5;
export const SMALL_SCREENS = [
  { width: 390, height: 720 },
  { width: 375, height: 553 },
  { width: 667, height: 331 },
  { width: 768, height: 1024 },
  { width: 1024, height: 700 },
];

/**
 * Fails if axe-core finds anything serious. Only the colours differ in the dark.
 * @param {Page} page
 * @param {string} name For its screenshots.
 */
export async function assertAccessible(page, name) {
  // Evaluated, since the page's policy admits no script tag of ours.
  if (await page.evaluate(`!('axe' in window)`)) await page.evaluate(axe.source);
  for (const colorScheme of /** @type {const} */ (['dark', 'light'])) {
    await page.emulateMedia({ colorScheme });
    await screenshot(page, `${name} ${colorScheme}`);
    const only =
      colorScheme === 'dark' ? { runOnly: ['color-contrast', 'link-in-text-block'] } : {};
    assert.deepEqual(await graveFindings(page, only), [], `${name}, in ${colorScheme}`);
  }
}

/**
 * Fails if the view scrolls sideways on a screen of this size.
 * @param {Page} page
 * @param {string} name
 * @param {{width: number, height: number}} size
 */
export async function assertFits(page, name, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => scrollTo(0, 0));
  await screenshot(page, `${name} ${size.width}x${size.height}`);
  const needed = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(needed <= size.width, `${name} is ${needed} px wide in a window of ${size.width}`);
}

/**
 * Fails unless the pitch, the prompt, the strip of turns, the seats and the buttons are all in view.
 * @param {Page} page
 * @param {string} name
 */
export async function assertInView(page, name) {
  const parts = page.locator('#pitch, #status, .strip:not([hidden]), .seat, .bar button');
  const strays = await parts.evaluateAll((all) =>
    all.flatMap((part) => {
      const { left, top, right, bottom, width } = part.getBoundingClientRect();
      const fits =
        width > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return fits ? [] : `${part.id || part.className} ends at ${right}, ${bottom}`;
    }),
  );
  assert.deepEqual(strays, [], name);
}

/**
 * @param {Page} page
 * @param {axe.RunOptions} only
 */
async function graveFindings(page, only) {
  const options = JSON.stringify({ resultTypes: ['violations'], preload: false, ...only });
  /** @type {axe.Result[]} */
  const violations = await page.evaluate(`axe.run(${options}).then((all) => all.violations)`);
  return violations
    .filter(({ impact }) => GRAVE.includes(impact ?? ''))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** @param {Locator} locator */
async function centreOf(locator) {
  const { x, y, width, height } = (await locator.boundingBox()) ?? assert.fail('it is not shown');
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Drags with a finger. Only Chromium can be made to.
 * @param {Locator} from
 * @param {Locator} to
 */
export async function dragByTouch(from, to) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  const session = await from.page().context().newCDPSession(from.page());
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
  for (let step = 1; step <= STEPS_IN_A_DRAG; step++) {
    const share = step / STEPS_IN_A_DRAG;
    const point = {
      x: start.x + (end.x - start.x) * share,
      y: start.y + (end.y - start.y) * share,
    };
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}
