// Every legal turn can be entered, and nothing else can.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Entry } from '../../engine/web/board/entry.js';
import { pageTest } from './harness.js';

/** @import { Scene } from '../../engine/web/engine/types.js' */

/**
 * The turns that the spots and buttons on offer can lead to.
 * @param {Entry} entry
 * @returns {string[]}
 */
function reachable(entry) {
  if (entry.turn) return [entry.turn.text];
  const spots = [...entry.lit.keys(), ...(entry.focus ? [entry.focus] : [])];
  const keys = [...entry.offered('manner'), ...entry.offered('facing'), ...entry.offered('end')];
  const nexts = [
    ...spots.map((spot) => entry.click(spot)),
    ...keys.map((name) => entry.choose(name)),
  ];
  return nexts.flatMap((next) => (next?.previous === entry ? reachable(next) : []));
}

/**
 * Runs in the browser, and asks the library as the page does.
 * @param {string} start
 * @returns {Promise<Scene>}
 */
async function sceneOf(start) {
  const { ask, catalogue } = await import(new URL('engine/library.js', location.href).href);
  const line = { start, rules: (await catalogue()).standard, turns: [] };
  return ask({ ask: 'look', line });
}

pageTest('each legal turn of the test vectors has exactly one way in', async (gui) => {
  const text = readFileSync(new URL('../../vectors/turns.txt', import.meta.url), 'utf8');
  const cases = text.split('\n').filter((line) => line && !line.startsWith('#'));
  assert.ok(cases.length > 0);
  await gui.open('#games');
  for (const line of cases) {
    const [position, turns] = line.split('|').map((field) => field.trim());
    const found = reachable(new Entry(await gui.page.evaluate(sceneOf, position)));
    assert.deepEqual(found.sort(), turns.split(' ').filter(Boolean).sort(), position);
  }
});
