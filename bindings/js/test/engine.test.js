// The engine in its worker: searches, options, stopping and the text protocol.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Engine, Game, init } from 'taka-engine';
import { native, PACKAGE, vectors } from './support.js';

/** @import { EngineOptions, Report } from 'taka-engine' */

await init();

/**
 * @param {string} name
 * @param {(engine: Engine) => Promise<void>} body
 * @param {EngineOptions} [options]
 */
function engineTest(name, body, options) {
  test(name, async (context) => {
    const engine = await Engine.create(options);
    context.after(() => engine.close());
    await body(engine);
  });
}

/**
 * Sends lines, and gives the replies up to the first that begins with `last`.
 * @param {Engine} engine
 * @param {string[]} lines
 * @param {string} last
 * @returns {Promise<string[]>}
 */
function talk(engine, lines, last) {
  return new Promise((resolve) => {
    /** @type {string[]} */
    const replies = [];
    const stop = engine.listen((reply) => {
      replies.push(reply);
      if (!reply.startsWith(last)) return;
      stop();
      resolve(replies);
    });
    for (const line of lines) engine.send(line);
  });
}

const withoutTimes = (/** @type {string} */ line) => line.replace(/ (nps|time) \d+/g, '');

for (const options of [{}, { search: 'mcts' }, { level: 3, seed: 7 }, { evaluation: 'classic' }]) {
  engineTest(
    `it searches as the native engine does, with ${JSON.stringify(options)}`,
    async (engine) => {
      const setup = Object.entries(options).map(
        ([name, value]) => `setoption name ${name} value ${value}`,
      );
      for (const [fen] of vectors('speed.txt').slice(0, 8)) {
        const lines = ['ucinewgame', `position fen ${fen}`, 'go nodes 5000'];
        const expected = native([...setup, ...lines]).map(withoutTimes);
        assert.deepEqual((await talk(engine, lines, 'bestmove')).map(withoutTimes), expected);
        await engine.clear();
        const { best } = await engine.search(new Game({ fen }), { nodes: 5000 });
        assert.equal(`bestmove ${best}`, expected.at(-1));
      }
    },
    options,
  );
}

/**
 * The first turns of the engine's game against itself.
 * @param {Engine} engine
 */
async function opening(engine) {
  const game = new Game();
  while (game.turns().length < 8 && game.result() === '*') {
    game.push((await engine.search(game, { nodes: 200 })).best);
  }
  return game.turns().join(' ');
}

test('a bot varies its games unless it is given a seed', async () => {
  /** @param {EngineOptions} options */
  async function differentGames(options) {
    const games = new Set();
    for (let engines = 0; engines < 2; engines++) {
      const engine = await Engine.create(options);
      games.add(await opening(engine));
      await engine.clear();
      games.add(await opening(engine));
      engine.close();
    }
    return games.size;
  }
  assert.equal(await differentGames({ level: 1 }), 4);
  assert.equal(await differentGames({ level: 1, seed: 0 }), 1);
});

engineTest('a search gives its lines, and tells of them on the way', async (engine) => {
  /** @type {Report[]} */
  const infos = [];
  const game = new Game({ rules: 'moves=straight' });
  const report = await engine.search(game, {
    depth: 3,
    multipv: 3,
    onInfo: (info) => infos.push(info),
  });
  assert.deepEqual(infos.at(-1), report);
  assert.deepEqual([report.lines.length, report.lines[0].turns[0]], [3, report.best]);
  assert.equal(typeof report.score.cp, 'number');
  for (const turn of report.lines[2].turns) game.push(turn);
  assert.equal((await engine.search(game, { depth: 1 })).lines.length, 1);
});

engineTest('a forced goal is a mate, and a finished game is refused', async (engine) => {
  const game = new Game({ fen: '10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:n 0 1' });
  const { score, lines } = await engine.search(game, { mate: 2 });
  assert.deepEqual(score, { mate: 2 });
  for (const turn of lines[0].turns) game.push(turn);
  await assert.rejects(engine.search(game, { nodes: 1 }), /no legal turn/);
});

engineTest('a signal stops an endless search, and the table stays', async (engine) => {
  const [game, depth] = [new Game(), 7];
  async function nodesByDepth() {
    const counts = /** @type {number[]} */ ([]);
    await engine.search(game, { depth, onInfo: ({ nodes }) => counts.push(nodes) });
    return counts;
  }
  // On an empty table a search repeats exactly, so any other count shows what was kept.
  const cold = await nodesByDepth();
  await engine.clear();
  assert.deepEqual(await nodesByDepth(), cold);
  await engine.clear();
  const stopper = new AbortController();
  const onInfo = (/** @type {Report} */ info) => info.depth >= depth && stopper.abort();
  const stopped = await engine.search(game, { signal: stopper.signal, onInfo });
  assert.ok(stopped.depth >= depth);
  assert.notDeepEqual(await nodesByDepth(), cold);
  assert.ok(
    game.legalTurns().includes((await engine.search(game, { signal: stopper.signal })).best),
  );
});

engineTest('an endless search gives way to the next request', async (engine) => {
  const game = new Game();
  const searches = [engine.search(game), engine.search(game, { depth: 2 })];
  assert.equal((await Promise.all(searches))[1].depth, 2);
});

engineTest('the protocol answers during an endless search, and stops any', async (engine) => {
  await talk(engine, ['go infinite'], 'info depth 3');
  assert.ok(!(await talk(engine, ['isready'], 'readyok')).join().includes('bestmove'));
  await talk(engine, ['stop'], 'bestmove');
  await talk(engine, ['go movetime 3600000'], 'info');
  await talk(engine, ['stop'], 'bestmove');
  await talk(engine, ['go perft 9', 'stop'], 'info string perft stopped');
  await new Promise((resolve) => (engine.listen(() => {}, resolve), engine.send('quit')));
  assert.throws(() => engine.send('isready'), /closed/);
});

engineTest('bad requests are errors, and the engine works after them', async (engine) => {
  const game = new Game();
  const weights = readFileSync(join(PACKAGE, '../../search/tests/data/network-2.weights'));
  await assert.rejects(Engine.create({ hash: 'lots' }), /Hash cannot be `lots`/);
  await assert.rejects(engine.configure({ threads: 2 }), /cannot start 2 threads/);
  await assert.rejects(engine.configure({ hash: 65536 }), /cannot allocate/);
  await assert.rejects(engine.configure({ evalFile: weights.subarray(0, 999) }), /cut short/);
  await assert.rejects(engine.search(game, { nodes: -1 }), /nodes must be/);
  await assert.rejects(engine.search(game, { multipv: 0 }), /MultiPV/);
  await assert.rejects(engine.search(game, /** @type {any} */ ({ moveTime: 5 })), /unknown option/);
  await engine.configure({ evalFile: weights });
  assert.equal((await engine.search(game, { depth: 2 })).depth, 2);
});

engineTest('closing fails the open search', async (engine) => {
  const search = engine.search(new Game());
  engine.close();
  await assert.rejects(search, /closed/);
});
