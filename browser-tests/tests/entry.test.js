// Every legal turn can be entered, and nothing else can. No browser is needed for this.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Entry } from '../../engine/web/board/entry.js';
import { unpackPosition } from '../../engine/web/position.js';

/**
 * The turns that clicks on the pitch alone can lead to.
 * @param {Entry} entry
 * @returns {string[]}
 */
function reachable(entry) {
  if (entry.turn) return [entry.turn];
  const spots = [...entry.lit.keys(), ...(entry.focus ? [entry.focus] : [])];
  const keys = [...entry.offered('manner'), ...entry.offered('facing')];
  const nexts = [
    ...spots.map((spot) => entry.click(spot)),
    ...keys.map(({ name }) => entry.choose(name)),
  ];
  return nexts.filter((next) => next.previous === entry).flatMap(reachable);
}

test('each legal turn of the test vectors has exactly one way in', () => {
  const lines = readFileSync(new URL('../../vectors/turns.txt', import.meta.url), 'utf8').split(
    '\n',
  );
  const cases = lines.filter((line) => line && !line.startsWith('#'));
  assert.ok(cases.length > 0);
  for (const line of cases) {
    const fields = line.split('|').map((field) => field.trim());
    const turns = fields[fields.length - 1].split(' ').filter(Boolean);
    const found = reachable(Entry.begin(turns, unpackPosition(fields[0])));
    assert.deepEqual(found.sort(), turns.sort(), fields[0]);
  }
});
