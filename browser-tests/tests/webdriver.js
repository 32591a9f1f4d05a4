// Drives Firefox and WebKitGTK as they are installed, through the WebDriver commands that both know.
// Playwright drives only builds of its own making.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** @import { AddressInfo, Socket } from 'node:net' */

/** @typedef {(command: keyof typeof ROUTES, parameters?: object) => Promise<any>} Send */

/** Marionette's name for each command, and its route over HTTP. */
const ROUTES = {
  Navigate: 'POST url',
  Refresh: 'POST refresh',
  ExecuteScript: 'POST execute/sync',
  PerformActions: 'POST actions',
  GetWindowHandle: 'GET window',
  NewWindow: 'POST window/new',
  SwitchToWindow: 'POST window',
  MinimizeWindow: 'POST window/minimize',
  SetWindowRect: 'POST window/rect',
  TakeScreenshot: 'GET screenshot',
};
const PATIENCE_MS = Number(process.env.TIMEOUT_MS ?? 120_000);
const POLL_MS = 100;

/**
 * Tries until the work gives something.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} work
 */
export async function eventually(what, work) {
  let failure = '';
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(POLL_MS)) {
    const result = await work().catch((error) => void (failure = error.message));
    if (result) return result;
  }
  return assert.fail(`gave up waiting for ${what}. ${failure}`);
}

/**
 * @typedef {object} Browser
 * @property {Send} send
 * @property {() => Promise<() => Promise<unknown>>} hide Hides the page, and gives the way back.
 * @property {(name: NodeJS.Signals) => void} signal
 * @property {() => Promise<void>} close
 */

/** @type {Record<string, () => Promise<Browser>>} */
export const BROWSERS = {
  async Firefox() {
    const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'taka-'))];
    const preferences = {
      'marionette.port': port,
      'dom.w3c_touch_events.enabled': 1,
      'dom.ipc.processPrelaunch.enabled': false,
      'dom.storageManager.prompt.testing': true,
      // Nothing but the page under test is to be asked for.
      'network.dns.disabled': true,
    };
    const line = (/** @type {unknown[]} */ pair) =>
      `user_pref(${JSON.stringify(pair).slice(1, -1)});`;
    writeFileSync(join(home, 'user.js'), Object.entries(preferences).map(line).join('\n'));
    const browser = start(home, ['firefox', '--headless', '--marionette', '--profile', home]);
    return browser.driven(behindAnotherTab, async () => {
      const send = marionette(await eventually('Firefox', () => connected(port)));
      await send('NewSession', {});
      return send;
    });
  },

  async WebKit() {
    const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'taka-'))];
    const browser = start(home, [
      'xvfb-run',
      '--auto-servernum',
      'WebKitWebDriver',
      `--port=${port}`,
    ]);
    return browser.driven(minimised, async () => {
      (await eventually('WebKit', () => connected(port))).destroy();
      const root = `http://127.0.0.1:${port}/session`;
      const { sessionId } = await request('POST', root, { capabilities: {} });
      return (command, parameters = {}) => {
        const [method, path] = ROUTES[command].split(' ');
        return request(method, `${root}/${sessionId}/${path}`, parameters);
      };
    });
  },
};

/** @param {Send} send */
async function behindAnotherTab(send) {
  const own = await send('GetWindowHandle');
  const { handle } = await send('NewWindow', { type: 'tab' });
  await send('SwitchToWindow', { handle });
  return () => send('SwitchToWindow', { handle: own });
}

/**
 * WebKitGTK opens a window when it is asked for a tab, and that hides nothing.
 * @param {Send} send
 */
async function minimised(send) {
  const { width, height } = await send('MinimizeWindow');
  return () => send('SetWindowRect', { width, height });
}

/**
 * Starts a program in a group of its own, so that all of a browser can be stopped and ended.
 * @param {string} home
 * @param {string[]} command
 */
function start(home, [program, ...args]) {
  const env = { ...process.env, HOME: home, TMPDIR: home, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const child = spawn(program, args, { detached: true, stdio: 'ignore', env });
  const ended = once(child, 'exit');
  const signal = (/** @type {NodeJS.Signals} */ name) =>
    void process.kill(-Number(child.pid), name);
  async function close() {
    if (child.exitCode === null) signal('SIGTERM');
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
  /**
   * @param {(send: Send) => ReturnType<Browser['hide']>} hide
   * @param {() => Promise<Send>} open
   */
  async function driven(hide, open) {
    try {
      const gone = ended.then(() => assert.fail(`${program} ended`));
      const send = await Promise.race([open(), gone]);
      return { send, hide: () => hide(send), signal, close };
    } catch (error) {
      await close();
      throw error;
    }
  }
  return { driven };
}

/**
 * Firefox's own wire: each message is its length in bytes, a colon, and JSON.
 * @param {Socket} socket
 * @returns {(command: string, parameters?: object) => Promise<any>}
 */
function marionette(socket) {
  let [unread, sent] = [Buffer.alloc(0), 0];
  socket.on('error', () => socket.destroy());
  socket.on('data', (data) => {
    unread = Buffer.concat([unread, data]);
    for (let colon; (colon = unread.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) break;
      const message = JSON.parse(String(unread.subarray(colon + 1, end)));
      socket.emit(`reply ${message[1]}`, message[2], message[3]);
      unread = unread.subarray(end);
    }
  });
  return async (command, parameters = {}) => {
    const text = JSON.stringify([0, ++sent, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [error, result] = await once(socket, `reply ${sent}`, {
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (error) throw new Error(error.message);
    return result && 'value' in result ? result.value : result;
  };
}

/**
 * @param {string} method
 * @param {string} address
 * @param {object} parameters
 */
async function request(method, address, parameters) {
  const body = method === 'POST' ? JSON.stringify(parameters) : undefined;
  const response = await fetch(address, { method, body, signal: AbortSignal.timeout(PATIENCE_MS) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** @param {number} port */
async function connected(port) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  return socket;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}
