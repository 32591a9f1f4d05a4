// Games, turns and their steps, against the test vectors.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game, init } from 'taka-engine';
import { compiled } from '../dist/load.js';
import instantiate from '../dist/wasm/taka.js';
import { vectors } from './support.js';

const GOAL_AT_HAND = '10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:s 0 1';

test('a game before init says what to do', async () => {
  assert.throws(() => new Game(), /await init\(\)/);
  await init();
});

test('the legal turns are those of the vectors', () => {
  for (const [fen, turns] of vectors('turns.txt')) {
    assert.equal(new Game({ fen }).legalTurns().join(' '), turns, fen);
  }
});

test('push and pop go there and back', () => {
  for (const [fen, turn, after] of vectors('after.txt')) {
    const game = new Game({ fen });
    assert.equal(game.push(turn.toUpperCase()), turn);
    assert.equal(game.fen(), after);
    assert.deepEqual([game.pop(), game.pop(), game.fen()], [turn, undefined, fen]);
  }
});

test('a goal and a repetition end the game', () => {
  const game = new Game({ fen: GOAL_AT_HAND });
  const before = game.clone();
  game.push('e10*e14');
  assert.deepEqual([game.result(), game.termination(), game.legalTurns()], ['1-0', 'goal', []]);
  assert.deepEqual([before.result(), before.sideToPlay()], ['*', 'white']);
  const drawn = new Game();
  for (const turn of 'b6-a6 b9-a9 a6-b6 a9-b9 '.repeat(2).trim().split(' ')) drawn.push(turn);
  assert.deepEqual([drawn.result(), drawn.termination()], ['1/2-1/2', 'repetition']);
});

test('two rule sets run side by side, and a refusal names the switch', () => {
  const [standard, narrow] = [new Game(), new Game({ rules: 'kicks=three' })];
  assert.equal(narrow.rules(), '1 kicks=three');
  assert.throws(() => narrow.push('f3>e3:s'), /legal with kicks=five/);
  assert.equal(standard.push('f3>e3:s'), 'f3>e3:s');
});

test('bad input is an Error with its cause, and all works after it', () => {
  const game = new Game();
  /** @type {[() => unknown, RegExp][]} */
  const faults = [
    [() => new Game({ fen: '10/10 w e5' }), /14 rows/],
    [() => new Game({ rules: 'kicks=four' }), /five/],
    [() => new Game(/** @type {any} */ (GOAL_AT_HAND)), /an object of options/],
    [() => new Game(/** @type {any} */ ({ FEN: GOAL_AT_HAND })), /unknown option FEN/],
    [() => game.push('e3-f6'), /diagonal/],
    [() => game.push('\ud800'.repeat(100_000)), /./],
    [() => game.push(/** @type {any} */ (7)), /must be a string/],
    [() => game.nextSteps('e3-f6'), /diagonal/],
  ];
  for (const [call, cause] of faults) {
    assert.throws(call, (error) => error instanceof Error && cause.test(error.message));
    assert.equal(game.legalTurns().length, 404);
  }
});

test('following the next steps finds each legal turn once', () => {
  for (const [fen, turns] of vectors('turns.txt').slice(0, 30)) {
    const game = new Game({ fen });
    /** @type {(soFar?: string) => string[]} */
    const finished = (soFar) =>
      game
        .nextSteps(soFar)
        .flatMap(({ tmn, ends, continues }) => [
          ...(ends ? [tmn] : []),
          ...(continues ? finished(tmn) : []),
        ]);
    assert.equal(finished().sort().join(' '), turns, fen);
  }
});

test('a step says what it touches, and the board shows it taken', () => {
  const game = new Game();
  const pass = game.nextSteps().find((step) => step.tmn === 'f3>e3');
  assert.deepEqual(pass, {
    action: 'pass',
    from: 'f3',
    to: 'e3',
    tmn: 'f3>e3',
    ends: false,
    continues: true,
  });
  assert.deepEqual(game.board('f3>e3').balls[0], { square: 'e3', facing: 'e' });
  assert.deepEqual(game.board().pieces[0], { square: 'e3', side: 'white', goalie: false });
});

test('games that are freed take no more memory, and cannot be used', async () => {
  const { memory } = await instantiate({ module_or_path: await compiled() });
  const game = new Game();
  game.clone().free();
  const before = memory.buffer.byteLength;
  for (let count = 0; count < 100_000; count++) game.clone().free();
  assert.equal(memory.buffer.byteLength, before);
  game.free();
  game.free();
  assert.throws(() => game.fen(), /has been freed/);
});

test('a game works through a proxy, as frameworks make them', () => {
  assert.equal(new Proxy(new Game(), {}).push('e3-e5'), 'e3-e5');
});
