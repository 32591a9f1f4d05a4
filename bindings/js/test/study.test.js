// The solver, reviews, chances and diagrams, each against the native program.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Engine, Game, init, readGames } from 'taka-engine';
import { native, run } from './support.js';

await init();
const engine = await Engine.create({ hash: 1 });
after(() => engine.close());

const LONE = '10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:n 0 1';

test('a review is that of taka annotate', async () => {
  const players = ['--white', 'level=1', '--black', 'level=3', '--max-plies', '16'];
  const archive = run(['selfplay', '--games', '1', '--seed', '4', '--out', '-', ...players]);
  const [record] = readGames(archive);
  const review = await engine.review(record.game(), { nodes: 200 });
  const { games } = JSON.parse(run(['annotate', '-', '--json', '--nodes', '200'], archive));
  assert.deepEqual([review], games);
  assert.ok(review.turns.some((turn) => turn.mark && turn.reason && turn.better.length > 0));
});

test('the solver proves a goal, and refutes one', async () => {
  const { goal_in: goalIn, ...rest } = JSON.parse(run(['solve', '--json', '--fen', LONE]));
  assert.deepEqual(await engine.solve(new Game({ fen: LONE })), { goalIn, ...rest });
  assert.equal(goalIn, 2);
  assert.equal(await engine.solve(new Game({ fen: LONE }), { within: 1 }), null);
});

test('a proof or a review that is stopped or badly asked for fails', async () => {
  const game = new Game();
  game.push('e3-e5');
  const signal = AbortSignal.abort();
  await assert.rejects(engine.solve(game, { within: 25, signal }), /stopped/);
  await assert.rejects(engine.review(game, { nodes: 1e15, signal }), /stopped/);
  await assert.rejects(engine.solve(game, { within: 26 }), /from 1 to 25/);
  await assert.rejects(engine.review(game, { nodes: 0 }), /from 1 up/);
});

test('distinct lines have the chances that the protocol gives', async () => {
  await engine.configure({ distinctLines: true });
  const { wdl, lines } = await engine.search(new Game(), { nodes: 2000, multipv: 3 });
  const options = [
    'Hash value 1',
    'MultiPV value 3',
    'DistinctLines value true',
    'UCI_ShowWDL value true',
  ];
  const replies = native([...options.map((it) => `setoption name ${it}`), 'go nodes 2000']);
  for (const [index, info] of replies.slice(-4, -1).entries()) {
    assert.ok(info.includes(` wdl ${lines[index].wdl.join(' ')} `), info);
    assert.ok(info.endsWith(` pv ${lines[index].turns.join(' ')}`), info);
  }
  assert.deepEqual(wdl, lines[0].wdl);
});

test('a diagram is that of taka diagram', () => {
  const game = new Game();
  game.push('f3>e3:s');
  const flags = ['--moves', 'f3>e3:s', '--after', '--flip', '--caption', 'a <pass>'];
  assert.equal(game.diagram({ flip: true, caption: 'a <pass>' }), run(['diagram', ...flags]));
});
