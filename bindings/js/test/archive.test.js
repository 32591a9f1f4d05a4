import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { Game, GameRecord, init, readGames, writeGames } from 'taka-engine';

await init();

const GOOD = '[White "Zoë"]\n\n1. E3-E5 {solid} (1. b6-a6) d10-d8 *\n\n';
const BAD = '[White "Bob"]\n\n1. e3-f6 *\n\n';

test('text, bytes and gzip read alike', () => {
  for (const archive of [
    GOOD,
    Buffer.from(GOOD),
    gzipSync(GOOD),
    new TextEncoder().encode(GOOD).buffer,
  ]) {
    const [record, ...others] = readGames(archive);
    assert.deepEqual([record.tags.White, record.turns, others], ['Zoë', ['e3-e5', 'd10-d8'], []]);
    assert.deepEqual(record.game().turns(), record.turns);
  }
});

test('a record is written with its changed tags, its comments and its variations', () => {
  const [record] = readGames(GOOD);
  record.tags.Black = 'Ann "the wall"';
  const written = writeGames([record]);
  assert.match(written, /1\. e3-e5 \{solid\} \(1\. b6-a6\)/);
  assert.deepEqual([...readGames(written)][0].tags, record.tags);
});

test('a game keeps its rules, and tags that contradict its turns are refused', () => {
  const game = new Game({ rules: 'tackles=seven' });
  game.push('f3>e3:s');
  const [record] = readGames(writeGames([new GameRecord(game, { Event: 'Test' })]));
  assert.deepEqual([record.tags.Event, record.game().rules()], ['Test', '1 tackles=seven']);
  record.tags.Rules = '1 kicks=three';
  assert.throws(() => String(record), /f3>e3:s/);
});

test('a bad game throws with its place, or is passed to onError', () => {
  assert.throws(() => [...readGames(GOOD + BAD)], /game 2.*diagonal/s);
  /** @type {Error[]} */
  const errors = [];
  const records = [...readGames(BAD + GOOD, { onError: (error) => errors.push(error) })];
  assert.deepEqual([records.length, errors.length], [1, 1]);
});

test('an archive that is cut off ends with one error', () => {
  /** @type {Error[]} */
  const errors = [];
  const cut = gzipSync(GOOD.repeat(100)).subarray(0, -20);
  Array.from(readGames(cut, { onError: (error) => errors.push(error) }));
  assert.equal(errors.length, 1);
});

test('another code page can be named', () => {
  const [record] = readGames(Buffer.from(GOOD, 'latin1'), { encoding: 'windows-1252' });
  assert.equal(record.tags.White, 'Zoë');
});
