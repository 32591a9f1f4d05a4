// Reading and writing archives, and records and their tags.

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

test('one game is written without a list, and what is no game is refused', () => {
  const [record] = readGames(GOOD);
  assert.equal(writeGames(record), String(record));
  assert.match(writeGames(record.game()), /1\. e3-e5 d10-d8/);
  for (const other of [{}, 7, GOOD, [{}]]) {
    assert.throws(() => writeGames(/** @type {any} */ (other)), TypeError);
  }
});

test('the rules and the first position outlast new tags', () => {
  const fen = '10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:s 0 1';
  const record = new GameRecord(new Game({ fen, rules: 'tackles=seven' }));
  record.tags = { White: 'Ann' };
  const [{ tags }] = readGames(writeGames(record));
  assert.deepEqual([tags.White, tags.Rules, tags.FEN], ['Ann', '1 tackles=seven', fen]);
  record.tags.Rules = 'tackles=sevn';
  assert.throws(() => String(record), /sevn/);
});

test('a tag without a value is no tag', () => {
  const record = new GameRecord(new Game(), { White: undefined, Site: null });
  Object.assign(record.tags, { Black: undefined, Annotator: null });
  assert.equal(String(record), writeGames(new Game()));
});

test('a tag that a game has twice is written twice', () => {
  const [record] = readGames('[Note "one"]\n[Note "two"]\n\n1. e3-e5');
  record.tags.White = 'Ann';
  assert.match(String(record), /"Ann".*\[Note "one"\]\n\[Note "two"\]/s);
});

test('a game under rules that cannot be read is a bad one, unless a set is named', () => {
  const misspelt = '[Rules "1 tackels=seven"]\n\n1. e3-e5';
  assert.throws(() => [...readGames(misspelt)], /tackels/);
  const [record] = readGames(misspelt, { rules: 'tackles=seven' });
  assert.equal(record.game().rules(), '1 tackles=seven');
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

test('bytes that are not UTF-8 are an error until their code page is named', () => {
  assert.throws(() => [...readGames(Buffer.from(GOOD, 'latin1'))], /encoding/);
  const [record] = readGames(Buffer.from(GOOD, 'latin1'), { encoding: 'windows-1252' });
  assert.equal(record.tags.White, 'Zoë');
});
