// What serves the page to the tests: `taka gui`, or a static site from the folder that SITE names.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { createInterface } from 'node:readline';

/** @import { AddressInfo } from 'node:net' */

/** @typedef {{address: string, stop: () => Promise<void>}} Server */

export const SITE = process.env.SITE;

/** A site must work where it is not at the root. */
const SUB_PATH = '/some/taka/';

const MEDIA_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.css', 'text/css'],
  ['.js', 'text/javascript'],
  ['.svg', 'image/svg+xml'],
  ['.wasm', 'application/wasm'],
]);

function program() {
  return process.env.TAKA ?? assert.fail('TAKA is not set: use browser-tests/run');
}

/**
 * Runs the program to its end, and gives what it printed.
 * @param {string[]} args
 * @param {string} [input]
 */
export function taka(args, input = '') {
  const options = { input, stdio: /** @type {const} */ ('pipe'), maxBuffer: Infinity };
  return execFileSync(program(), args, options).toString();
}

/**
 * @param {number} port 0 for any free one.
 * @returns {Promise<Server>}
 */
export function startServer(port) {
  return SITE ? serveFolder(SITE, port) : serveProgram(port);
}

/** @param {number} port */
async function serveProgram(port) {
  const server = spawn(program(), ['gui', '--port', String(port), '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = () => server.kill();
  process.on('exit', kill);
  const ended = once(server, 'exit');
  const [address] = await Promise.race([once(createInterface(server.stdout), 'line'), ended]);
  assert.equal(typeof address, 'string', 'the server ended before it printed its address');
  async function stop() {
    process.off('exit', kill);
    kill();
    await ended;
  }
  return { address, stop };
}

/**
 * @param {string} folder
 * @param {number} port
 */
export async function serveFolder(folder, port) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://127.0.0.1');
    const name = pathname.slice(SUB_PATH.length) || 'index.html';
    const isInside = pathname.startsWith(SUB_PATH);
    const bytes = isInside && (await readFile(join(folder, name)).catch(() => false));
    const type = MEDIA_TYPES.get(extname(name)) ?? 'application/octet-stream';
    response.writeHead(bytes ? 200 : 404, { 'content-type': type }).end(bytes || '');
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const bound = /** @type {AddressInfo} */ (server.address());
  async function stop() {
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await closed;
  }
  return { address: `http://127.0.0.1:${bound.port}${SUB_PATH}`, stop };
}
