// The way in for files, whether they are chosen, dropped or pasted.

import { restore } from '../backup/restore.js';
import { catalogue } from '../engine/library.js';
import { openRead } from '../game/open.js';
import { complain, inform } from '../notice.js';
import { go, href } from '../router.js';
import { Archive } from './archive.js';
import { fileOf, keepFile } from './files.js';

const MEBIBYTE = 2 ** 20;

/**
 * Restores a backup, opens a file of one game as that game, and adds any other to the archives.
 * @param {File[]} files
 * @param {{areOwnGames?: boolean}} [how] Whether even a plain archive goes into the user's list.
 */
export async function openFiles(files, { areOwnGames = false } = {}) {
  /** @type {string[]} */
  const faults = [];
  /** @type {string[]} */
  const kept = [];
  const takeDown = inform('Opening…');
  for (const file of files) {
    try {
      const id = await openFile(file, { areOwnGames, isAlone: files.length === 1 });
      if (id) kept.push(id);
    } catch (error) {
      faults.push(/** @type {Error} */ (error).message);
    }
  }
  takeDown();
  if (kept.length > 0) go(href('archives', kept.slice(-1)));
  // After the change of view, which clears the notices.
  for (const fault of faults) complain(fault);
}

/**
 * @param {File} file
 * @param {{areOwnGames: boolean, isAlone: boolean}} how
 * @returns {Promise<string | void>} Its id, if it is kept as an archive.
 */
async function openFile(file, { areOwnGames, isAlone }) {
  const { maxArchiveBytes } = await catalogue();
  if (file.size > maxArchiveBytes) {
    const limit = `${maxArchiveBytes / MEBIBYTE} MiB`;
    throw new Error(`“${file.name}” is over the limit of ${limit} for an archive`);
  }
  const kept = fileOf(file);
  const archive = Archive.of(kept);
  await archive.glance();
  const { rows, isRead, isMisread, isBackup, cut } = archive;
  if ((isBackup || areOwnGames) && !isMisread) return restore(await archive.games());
  const isOneGame = isRead && rows.length === 1 && !rows[0].fault && !cut && !isMisread;
  if (isAlone && isOneGame) return openRead(await archive.game(1, {}));
  keepFile(kept);
  return kept.id;
}
