// Checks and gestures for people on phones, keyboards and screen readers.

import assert from 'node:assert/strict';
import axe from 'axe-core';
import { screenshot } from './harness.js';

/** @import { Locator, Page } from 'playwright-core' */

const GRAVE = ['serious', 'critical'];
const STEPS_IN_A_DRAG = 5;
const SMALL_SCREENS = [
  { width: 360, height: 640 },
  { width: 390, height: 720 },
  { width: 375, height: 553 },
  { width: 667, height: 331 },
  { width: 768, height: 1024 },
  { width: 1024, height: 700 },
];

/**
 * Fails if the view scrolls sideways, or if axe-core finds anything serious in light or in dark.
 * @param {Page} page
 * @param {string} name For its screenshots.
 */
export async function assertAccessible(page, name) {
  const width = page.viewportSize()?.width ?? 0;
  // Evaluated, since the page's policy admits no script tag of ours.
  await page.evaluate(axe.source);
  for (const colorScheme of /** @type {const} */ (['dark', 'light'])) {
    await page.emulateMedia({ colorScheme });
    await screenshot(page, `${name} ${width} ${colorScheme}`);
    assert.deepEqual(await graveFindings(page), [], `${name}, in ${colorScheme}`);
  }
  const needed = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(needed <= width, `${name} is ${needed} px wide in a window of ${width}`);
}

/**
 * Fails unless the pitch, the prompt and the buttons are on a small screen together.
 * @param {Page} page
 * @param {string} name
 */
export async function assertInView(page, name) {
  for (const size of SMALL_SCREENS) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    await screenshot(page, `${name} ${size.width}x${size.height}`);
    for (const part of await page.locator('#pitch, #status, .bar, .notice, [role=timer]').all()) {
      const { x, y, width, height } =
        (await part.boundingBox()) ?? assert.fail(`${part} is hidden`);
      const fits = x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height;
      assert.ok(fits, `${name} at ${size.width}×${size.height}: ${part} ends at ${y + height}`);
    }
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= size.width);
  }
}

/** @param {Page} page */
async function graveFindings(page) {
  /** @type {axe.Result[]} */
  const violations = await page.evaluate(
    `axe.run({ resultTypes: ['violations'], preload: false }).then((all) => all.violations)`,
  );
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
