// The main flows in Firefox and in WebKit, and on a static site the change to a new version.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveFolder, SITE, startServer, taka } from './servers.js';
import { copyOfSite, isNewVersionFetched, NEW_VERSION, publishAgain } from './versions.js';
import { Visitor } from './visitor.js';
import { BROWSERS, eventually } from './webdriver.js';

/**
 * @import { TestContext } from 'node:test'
 * @import { Browser } from './webdriver.js'
 */

const FLAWED =
  '[FEN "10/10/2P7/2p7/10/10/10/10/10/10/10/10/10/P9 w c4:n 0 1"]\n\n1. a14-a13 c4*f1#';
/** Half of it outlasts any tick that a clock counts, and a busy machine's delays. */
const STALL_MS = 4000;

/** @typedef {{user: Visitor, browser: Browser, address: string, outage: (meanwhile: () => Promise<unknown>) => Promise<void>}} Visit */

/** @type {Record<string, (visit: Visit) => Promise<unknown>>} They follow on from one another. */
const FLOWS = {
  // WebKitGTK hands its page a driver's taps as clicks.
  async 'a lesson is done by taps'({ user, address }) {
    await user.open(`${address}#learn/moving/1`);
    for (const spot of ['e5', 'e8']) await user.move('touch', spot);
    await user.find('#status', 'Well done');
  },

  async 'a piece is dragged, a bot answers, and Ctrl-Z takes both back'({ user, address }) {
    await user.open(`${address}#new`);
    await user.find('main select');
    await user.run(
      () =>
        void Object.assign([...document.querySelectorAll('main select')].at(-1) ?? {}, {
          value: '5+5',
        }),
    );
    await user.click('button', 'Start the game');
    await user.move('mouse', 'e3', 'e5');
    await user.find('.turn-list .turn.black');
    await user.undo();
    await user.find('.turn-list', 'No turns yet');
    await user.click('[aria-label=Redo]');
    await user.find('#status', 'Your turn');
  },

  async 'no clock runs while the browser is frozen'({ user, browser }) {
    await assertUncharged(user, async () => {
      browser.signal('SIGSTOP');
      await sleep(STALL_MS);
      browser.signal('SIGCONT');
    });
  },

  async 'no clock runs while the page is hidden'({ user, browser }) {
    await assertUncharged(user, async () => {
      const show = await browser.hide();
      await sleep(STALL_MS);
      await show();
    });
  },

  async 'play goes on after an outage of the server'({ user, outage }) {
    await outage(() => user.find('.notice', 'cannot be reached'));
    for (const spot of ['c4', 'c3']) await user.move('mouse', spot);
    await user.find('.turn-list .turn.black ~ .turn.black');
  },

  async 'a link opens, and its game is analysed and reviewed'({ user, address }) {
    await user.open(`${address}#open?${new URLSearchParams({ text: FLAWED, at: '1' })}`);
    await user.find('.best-lines li', '−#1');
    await user.click('button', 'Review the game');
    await user.find('.mistakes', 'a14-a13');
  },

  async 'a backup is saved and restored'({ user, address }) {
    await user.open(`${address}#games`);
    await user.find('.thumbnail .pitch');
    const file = await user.run(catchDownload);
    taka(['check', '-'], file);
    await user.run(() => localStorage.clear());
    await user.run(choose, file);
    await user.find('.notice', '2 games added');
    await user.find('.kept-games', 'In play');
  },
};

/** Runs in the page: presses “Save all”, and catches the file, since no driver hands one over. */
function catchDownload() {
  return new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (file) => String(resolve(/** @type {Blob} */ (file).text()));
    [...document.querySelectorAll('button')].find((it) => it.textContent === 'Save all')?.click();
  });
}

/**
 * Runs in the page: chooses a file in its picker.
 * @param {string} text
 */
function choose(text) {
  const [picker, data] = [document.querySelector('input[type=file]'), new DataTransfer()];
  data.items.add(new File([text], 'backup.tmn'));
  Object.assign(picker ?? {}, { files: data.files });
  picker?.dispatchEvent(new Event('change'));
}

/**
 * Fails if White's clock has lost the time of a stall, or does not go on after it.
 * @param {Visitor} user
 * @param {() => Promise<void>} stall
 */
async function assertUncharged(user, stall) {
  const spent = () =>
    user.run(() => {
      const { spent: own } = JSON.parse(localStorage[`taka:1:place:${location.hash.slice(6)}`]);
      return { time: own?.time ?? 0, now: performance.now() };
    });
  /** The clock is stored each second, so both readings are taken just after it has been. */
  const nextReading = async () => {
    const last = await spent();
    return eventually('the clock', async () => {
      const reading = await spent();
      return reading.time !== last.time ? reading : undefined;
    });
  };
  const before = await nextReading();
  await stall();
  const after = await nextReading();
  const free = after.now - before.now - (after.time - before.time);
  assert.ok(free > STALL_MS / 2, `only ${free} ms of a stall were not charged`);
}

/**
 * @param {TestContext} context
 * @param {Browser} browser
 */
async function followFlows(context, browser) {
  let server = await startServer(0);
  context.after(() => server.stop());
  const [user, { address }] = [new Visitor(browser), server];
  /** @type {Visit['outage']} */
  const outage = async (meanwhile) => {
    await server.stop();
    await meanwhile();
    server = await startServer(Number(new URL(address).port));
  };
  for (const [words, flow] of Object.entries(FLOWS)) {
    let hasPassed = false;
    await context.test(words, async () => {
      await flow({ user, browser, address, outage });
      hasPassed = true;
    });
    await user.screenshot(`${context.name} ${words}`);
    // Each later flow would only wait for what this one was to leave.
    if (!hasPassed) return;
  }
}

/**
 * @param {TestContext} context
 * @param {Browser} browser
 * @param {string} site
 */
async function upgradeSite(context, browser, site) {
  const folder = copyOfSite(site, context);
  const { address, stop } = await serveFolder(folder, 0);
  context.after(stop);
  const user = new Visitor(browser);
  await user.open(address);
  await user.move('mouse', 'e3', 'e5');
  await user.find('.turn-list .turn.black');
  await eventually('the cache', () => user.run(() => navigator.serviceWorker.controller !== null));
  publishAgain(folder);
  await eventually('the new version', () => user.run(isNewVersionFetched));
  await user.reload();
  await user.find(`${NEW_VERSION} .turn-list .turn.black`);
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  test(SITE ? `${name} moves to a new version (transport)` : name, async (context) => {
    const browser = await launch();
    context.after(browser.close);
    await (SITE ? upgradeSite(context, browser, SITE) : followFlows(context, browser));
  });
}
