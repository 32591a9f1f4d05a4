// What the tests and the benchmark share: the native program, a static host and a browser.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { preview } from 'vite';

export const PACKAGE = join(import.meta.dirname, '..');

/** @param {string} name */
function setting(name) {
  return process.env[name] ?? assert.fail(`${name} is not set: see docs/javascript.md`);
}

/**
 * What a command of the native program prints.
 * @param {string[]} words
 */
export function run(words, input = '') {
  return execFileSync(setting('TAKA'), words, { input, encoding: 'utf8', stdio: 'pipe' });
}

/**
 * The native engine's replies to some lines of the protocol.
 * @param {string[]} lines
 */
export function native(lines) {
  return run([], lines.join('\n')).trimEnd().split('\n');
}

/**
 * The fields of each line of a file of test vectors.
 * @param {string} name
 */
export function vectors(name) {
  const lines = readFileSync(join(PACKAGE, '../../vectors', name), 'utf8').split('\n');
  return lines
    .filter((line) => /^[^#]/.test(line))
    .map((line) => line.split('|').map((field) => field.trim()));
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: setting('CHROMIUM'),
    args: ['--disable-gpu', '--disable-quic'],
    timeout: 0,
  });
}

/**
 * Serves a folder as a plain static host would, under a sub-path and with no special headers.
 * @param {string} folder
 */
export async function host(folder) {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    appType: 'mpa',
    base: '/games/taka/',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { address: addressOf(server), close: () => server.close() };
}

/** @param {{resolvedUrls: {local: string[]} | null}} server */
export function addressOf(server) {
  return server.resolvedUrls?.local[0] ?? assert.fail('the server has no address');
}
