// The files of archives, which are too large for the store and so go into IndexedDB.

import { warn } from '../notice.js';
import { keepStorage } from '../store/persistence.js';

/** @typedef {{id: string, name: string, added: number, blob: Blob, encoding?: string}} KeptFile */

const DATABASE = 'taka';
const VERSION = 1;
const FILES = 'archives';

/**
 * This tab's files, which stay of use where the browser keeps none.
 * @type {Map<string, KeptFile>}
 */
const held = new Map();

/**
 * @param {File} file
 * @returns {KeptFile}
 */
export function fileOf(file) {
  const { name, size, lastModified } = file;
  const id = `${name}-${size.toString(36)}${lastModified.toString(36)}`;
  return { id, name, added: Date.now(), blob: file };
}

/**
 * Holds a file at once, and keeps it for later visits as soon as it is read.
 * @param {KeptFile} kept
 */
export async function keepFile(kept) {
  held.set(kept.id, kept);
  try {
    // A `File` is only a handle, which fails once the file is changed or moved.
    kept.blob = new Blob([await kept.blob.arrayBuffer()]);
    if (held.has(kept.id)) await transact('readwrite', (files) => files.put(kept));
    keepStorage();
  } catch {
    warn(`This browser’s storage is full or off, so “${kept.name}” is open only until a reload.`);
  }
}

/** @param {string} id */
export async function forgetFile(id) {
  held.delete(id);
  await transact('readwrite', (files) => files.delete(id)).catch(() => {});
}

/** @returns {Promise<KeptFile[]>} The latest first. */
export async function keptFiles() {
  /** @type {KeptFile[]} */
  const stored = await transact('readonly', (files) => files.getAll()).catch(() => []);
  const all = [...stored.filter(({ id }) => !held.has(id)), ...held.values()];
  return all.sort((one, other) => other.added - one.added);
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const database = await openDatabase();
  const transaction = database.transaction(FILES, mode);
  const request = work(transaction.objectStore(FILES));
  database.close();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: 'id' });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
