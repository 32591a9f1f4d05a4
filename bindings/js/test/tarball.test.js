// The package as its users get it: packed, and installed into a project of theirs.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { build, createServer } from 'vite';
import { addressOf, host, launchBrowser, native, PACKAGE } from './support.js';

const TSC = join(PACKAGE, 'node_modules/typescript/bin/tsc');

const project = mkdtempSync(join(tmpdir(), 'taka-'));
const browser = await launchBrowser();
after(async () => {
  await browser.close();
  rmSync(project, { recursive: true });
});

/** @type {(program: string, ...words: string[]) => string} */
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: 'utf8' });

/** @type {(name: string, text: string) => void} */
const write = (name, text) => writeFileSync(join(project, name), text);

write('package.json', '{"type": "module"}');
const tarball = run('npm', 'pack', '--silent', PACKAGE).trim();
run('npm', 'install', '--offline', '--no-audit', '--no-fund', `./${tarball}`);

/** Searches by nodes, stops an endless search, and sees whether the table outlived that. */
const program = (/** @type {string} */ from) => `
  import { Engine, Game, init } from '${from}';
  async function main() {
    await init();
    const [engine, game, stopper] = [await Engine.create(), new Game(), new AbortController()];
    const { best } = await engine.search(game, { nodes: 5000 });
    await engine.clear();
    async function nodesByDepth() {
      const counts = [];
      await engine.search(game, { depth: 7, onInfo: ({ nodes }) => counts.push(nodes) });
      return counts.join();
    }
    const cold = await nodesByDepth();
    await engine.clear();
    const repeats = (await nodesByDepth()) === cold;
    await engine.clear();
    const onInfo = (info) => info.depth >= 7 && stopper.abort();
    await engine.search(game, { signal: stopper.signal, onInfo });
    const warm = await nodesByDepth();
    await new Promise((resolve) => {
      engine.listen((line) => (line.startsWith('info') ? engine.send('stop') : resolve()));
      engine.send('go movetime 3600000');
    });
    return ['bestmove ' + best, repeats && warm !== cold, typeof SharedArrayBuffer];
  }
  window.outcome = main();`;

const page = (/** @type {string} */ script) =>
  `<!doctype html><script type="module" src="${script}"></script>`;
write('plain.js', program('./node_modules/taka-engine/dist/index.js'));
write('plain.html', page('./plain.js'));
write('main.js', program('taka-engine'));
write('index.html', page('./main.js'));

/** @param {string} address */
async function assertWorksAt(address) {
  const tab = await browser.newPage();
  tab.setDefaultTimeout(120_000);
  await tab.goto(address);
  await tab.waitForFunction('"outcome" in window');
  assert.deepEqual(await tab.evaluate('outcome'), [
    native(['go nodes 5000']).at(-1),
    true,
    'undefined',
  ]);
  await tab.close();
}

test("the manual's program runs in Node, and its types check", () => {
  const manual = readFileSync(join(PACKAGE, '../../docs/javascript.md'), 'utf8');
  const [, code] = /```js\n(.*?)```/s.exec(manual) ?? assert.fail('the manual has no program');
  const printed = run(process.execPath, '--input-type=module', '--eval', code);
  assert.match(printed, /^2 turns under 1 tackles=seven \{ cp: -?\d+ \}/);
  write(
    'typed.ts',
    `${code}\n// @ts-expect-error\ngame.push(7);\n// @ts-expect-error\nbest.toFixed();`,
  );
  run(process.execPath, TSC, '--noEmit', '--strict', '--module', 'nodenext', 'typed.ts');
});

test('`using` frees a game and closes an engine', () => {
  write(
    'using.ts',
    `import { Engine, Game, init } from 'taka-engine';
    await init();
    const game = new Game();
    {
      using held = game;
      using engine = await Engine.create();
      held.push((await engine.search(held, { depth: 1 })).best);
    }
    try { game.fen(); } catch (error) { console.log(String(error)); }`,
  );
  run(process.execPath, TSC, '--strict', '--module', 'nodenext', '--target', 'es2022', 'using.ts');
  // An engine that was left open would keep the process alive.
  assert.match(run(process.execPath, 'using.js'), /has been freed/);
});

test('its version is the program’s', () => {
  const { version } = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
  assert.equal(native(['uci'])[0].split(' ').at(-1), version);
});

test('it works from a plain script', async (context) => {
  const server = await host(project);
  context.after(server.close);
  await assertWorksAt(`${server.address}plain.html`);
});

test("it works under Vite's development server", async (context) => {
  const server = await createServer({
    root: project,
    logLevel: 'error',
    optimizeDeps: { entries: ['index.html'] },
    server: { host: '127.0.0.1', port: 0 },
  });
  context.after(() => server.close());
  await assertWorksAt(addressOf(await server.listen()));
});

test("it works in Vite's build", async (context) => {
  await build({ root: project, base: './', logLevel: 'error' });
  const server = await host(join(project, 'dist'));
  context.after(server.close);
  await assertWorksAt(server.address);
});
