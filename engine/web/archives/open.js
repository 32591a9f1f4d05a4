// The way in for files, whether they are chosen, dropped or pasted.

import { catalogue } from '../engine/library.js';
import { complain } from '../notice.js';
import { go, href } from '../router.js';
import { addFile } from './files.js';

const MEBIBYTE = 2 ** 20;

/**
 * Adds the files to the archives, and shows the last.
 * @param {File[]} files
 */
export async function openFiles(files) {
  const { maxArchiveBytes } = await catalogue();
  const ids = files.filter(({ size }) => size <= maxArchiveBytes).map(addFile);
  const last = ids.at(-1);
  if (last) go(href('archives', [last], { alone: ids.length === 1 ? 'yes' : undefined }));
  for (const { name } of files.filter(({ size }) => size > maxArchiveBytes)) {
    complain(`“${name}” is over the limit of ${maxArchiveBytes / MEBIBYTE} MiB for an archive`);
  }
}
