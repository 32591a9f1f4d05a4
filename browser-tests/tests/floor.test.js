// A browser that is too old for the page is told so, and is not left with a blank one.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pageTest } from './harness.js';

/** Each takes away a feature that one browser gained last. */
const LACKS = {
  'AbortSignal.any': 'delete AbortSignal.any',
  popovers: 'delete HTMLElement.prototype.popover',
  'light-dark()': 'CSS.supports = () => false',
};

/** The versions that ESLint holds the page to. */
const { browserslist } = JSON.parse(
  readFileSync(new URL('../package.json', import.meta.url), 'utf8'),
);

for (const [feature, removal] of Object.entries(LACKS)) {
  pageTest(`a browser without ${feature} is told which will do`, async (gui) => {
    await gui.page.addInitScript(removal);
    await gui.open();
    const message = await gui.page.getByRole('alert').innerText();
    for (const floor of browserslist) {
      assert.match(message, new RegExp(floor.replace(' >= ', '\\D+'), 'i'));
    }
  });
}
