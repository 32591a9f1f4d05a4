// A browser that cannot run the page is told so, and is not left with a blank one.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pageTest, serverTest } from './harness.js';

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

serverTest('a transport that cannot start has its reason shown', async (gui) => {
  const body = `const fail = async () => { throw new Error('this browser has no SIMD'); };
    export { fail as ask, fail as give, fail as openEngine };`;
  await gui.page.route('**/transport.js', (route) =>
    route.fulfill({ body, contentType: 'text/javascript' }),
  );
  for (const view of ['#play', '#learn', '#puzzles', '#analyse', '#editor']) {
    await gui.open(view);
    await gui.page.reload();
    await gui.page.getByText('This browser has no SIMD.').waitFor();
    assert.equal(await gui.page.getByText('keeps trying').count(), 0);
  }
});
