// Times the opening of an archive, from the choice of its file until every game is listed:
// `node browser-tests/bench.js FILE`, after `source browser-tests/setup.sh`.

import { pageTest } from './tests/harness.js';

const RUNS = 5;
const [, , file] = process.argv;

for (let run = 1; run <= RUNS; run++) {
  pageTest(`run ${run}`, async (gui) => {
    const picker = gui.page.locator('input[type=file]');
    const count = gui.page.getByRole('status').getByText(/^[\d,]+ games/);
    await gui.open('#archives');
    await picker.waitFor({ state: 'attached' });
    const began = performance.now();
    await picker.setInputFiles(file);
    await gui.page.waitForFunction(() =>
      /^\d/.test(document.querySelector('.count')?.textContent ?? ''),
    );
    const seconds = (performance.now() - began) / 1000;
    console.log(`${await count.textContent()} in ${seconds.toFixed(2)} s`);
  });
}
