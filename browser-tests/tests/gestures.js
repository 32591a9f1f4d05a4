// Choosing files, and catching words that show only for a moment.

/** @import { Page } from 'playwright-core' */

/**
 * Chooses files in the view's picker.
 * @param {Page} page
 * @param {Record<string, string | Buffer>} files Their contents, by their names.
 * @param {number} [picker] Its index, in a view that has several.
 */
export async function upload(page, files, picker = 0) {
  const chosen = Object.entries(files).map(([name, content]) => {
    return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  });
  await page.locator('input[type=file]').nth(picker).setInputFiles(chosen);
}

/**
 * Watches from inside the page, so that no machine is too fast or too slow to see the words.
 * @param {Page} page
 * @param {string} words
 * @param {string} [press] The selector of a button to press at that very moment.
 * @returns {Promise<() => Promise<boolean>>} Says whether they have been shown.
 */
export async function watchFor(page, words, press) {
  const watch = await page.evaluateHandle(
    (given) => {
      const state = { isSeen: false };
      new MutationObserver((_, observer) => {
        if (!document.body.textContent?.includes(given.words)) return;
        observer.disconnect();
        state.isSeen = true;
        if (given.press) /** @type {HTMLElement} */ (document.querySelector(given.press)).click();
      }).observe(document.body, { childList: true, subtree: true });
      return state;
    },
    { words, press },
  );
  return () => watch.evaluate(({ isSeen }) => isSeen);
}
