// Measures the package against the native engine, and the site: `npm run bench [ROUNDS]`.

import { openSite, playTheEngine, SITE } from '../test/site.js';
import { host, launchBrowser, native, vectors } from '../test/support.js';

/** @import { Browser, Page } from 'playwright-core' */

const NODES = 300_000;
const POSITIONS = 6;
const rounds = Number(process.argv[2] ?? 5);
const fens = vectors('speed.txt')
  .slice(0, POSITIONS)
  .map(([fen]) => fen);

/**
 * Times one search, and the stopping of another. It runs in Node and in the browser alike.
 * @param {{library: string, fen: string, nodes: number}} task
 */
async function measure({ library, fen, nodes }) {
  const { Engine, Game, init } = /** @type {typeof import('taka-engine')} */ (
    await import(library)
  );
  await init();
  const [engine, game] = [await Engine.create(), new Game({ fen })];
  // The first search lets the compiler optimise, as any but the shortest session does.
  await engine.search(game, { nodes });
  await engine.clear();
  const report = await engine.search(game, { nodes, signal: new AbortController().signal });
  const stopper = new AbortController();
  const endless = engine.search(new Game(), { signal: stopper.signal });
  await new Promise((resolve) => setTimeout(resolve, 100 + 50 * Math.random()));
  const stoppedAt = performance.now();
  stopper.abort();
  await endless;
  const stopMs = performance.now() - stoppedAt;
  engine.close();
  return { rate: (1000 * report.nodes) / report.time, stopMs };
}

/** @param {string} fen */
function nativeRate(fen) {
  const search = ['ucinewgame', `position fen ${fen}`, `go nodes ${NODES}`];
  return Number(/ nps (\d+)/.exec(native([...search, ...search]).at(-2) ?? '')?.[1]);
}

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * Each position is searched natively, in Node and in Chromium in turn, so that all three meet the
 * same machine.
 * @param {Page} tab
 */
async function compareSpeeds(tab) {
  const library = new URL('index.js', tab.url()).href;
  // The site keeps the module in two parts, which this joins for the package.
  await tab.evaluate(`import('../modules.js').then((site) => site.wholeModule()).then(() => {})`);
  /** @type {Record<string, {share: number, stopMs: number}[]>} */
  const trials = { Node: [], Chromium: [] };
  for (const fen of Array(rounds).fill(fens).flat()) {
    const yardstick = nativeRate(fen);
    const Node = await measure({ library: 'taka-engine', fen, nodes: NODES });
    const Chromium = await tab.evaluate(measure, { library, fen, nodes: NODES });
    for (const [place, { rate, stopMs }] of Object.entries({ Node, Chromium })) {
      trials[place].push({ share: rate / yardstick, stopMs });
    }
  }
  for (const [place, results] of Object.entries(trials)) {
    const percent = 100 * median(results.map(({ share }) => share));
    const stops = results.map(({ stopMs }) => stopMs);
    const stopping = `${median(stops).toFixed(0)} ms, at worst ${Math.max(...stops).toFixed(0)}`;
    console.log(`${place}: ${percent.toFixed(0)}% of native nodes a second; stops in ${stopping}`);
  }
}

/**
 * The page's JavaScript heap and the WebAssembly memory of each of its workers.
 * @param {Page} tab
 */
async function megabytes(tab) {
  const glue = new URL('package/wasm/taka.js', tab.url()).href;
  /** @param {string} address */
  const held = async (address) =>
    (await (await import(address)).default()).memory.buffer.byteLength;
  const memories = await Promise.all(tab.workers().map((worker) => worker.evaluate(held, glue)));
  const heap = Number(await tab.evaluate('performance.memory.totalJSHeapSize'));
  return memories.reduce((sum, bytes) => sum + bytes, heap) / 1e6;
}

/**
 * Each visit is a first one, with nothing cached.
 * @param {Browser} browser
 * @param {string} address
 */
async function measureVisits(browser, address) {
  const [times, sizes] = /** @type {number[][]} */ ([[], []]);
  for (let round = 0; round < rounds; round++) {
    const tab = await browser.newPage();
    await openSite(tab, address);
    times.push(await tab.evaluate(() => performance.now()));
    await playTheEngine(tab);
    sizes.push(await megabytes(tab));
    await tab.close();
  }
  const [time, size] = [median(times).toFixed(0), Math.max(...sizes).toFixed(0)];
  console.log(`The site: ready to play in ${time} ms; ${size} MB once the engine has replied`);
}

const [browser, server] = [await launchBrowser(), await host(SITE)];
try {
  await measureVisits(browser, server.address);
  const tab = await browser.newPage();
  // Any document of the site's origin will do, and this one runs nothing of its own.
  await tab.goto(`${server.address}package/node.js`);
  await compareSpeeds(tab);
} finally {
  await browser.close();
  await server.close();
}
