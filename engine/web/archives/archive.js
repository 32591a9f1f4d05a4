// One archive: its list of games, and the questions that the library answers about it.

import { ask, give, Refusal } from '../engine/library.js';

/**
 * @import { Line, Row } from '../engine/types.js'
 * @import { KeptFile } from './files.js'
 */

/** @typedef {Row & {number: number}} Listed */

/** @type {Archive | undefined} Coming back from one of its games should not read it again. */
let latest;

/** A file in which nothing looks like a game. */
export class ForeignFile extends Error {}

export class Archive {
  /** @type {Listed[]} The games that are read so far. */
  rows = [];
  isRead = false;
  /** @type {string | null} Why the list ends before the file does. */
  cut = null;
  isBackup = false;
  /** Whether some of its bytes mean nothing in its encoding. */
  isMisread = false;
  /** What the library knows it by, which depends on its bytes and their encoding alone. */
  fingerprint = '';
  #file;

  /** @param {KeptFile} file */
  constructor(file) {
    this.#file = file;
    this.id = file.id;
    this.name = file.name;
    this.encoding = file.encoding;
  }

  /** @param {KeptFile} file */
  static of(file) {
    const { id, added, encoding } = file;
    const isSame =
      latest?.id === id && latest.#file.added === added && latest.encoding === encoding;
    if (!latest || !isSame) latest = new Archive(file);
    return latest;
  }

  /** Lists the first games, which tell what kind of file it is. */
  glance() {
    return this.#withArchiveOpen(() => this.#scanSlice());
  }

  /** Every game, whole. */
  games() {
    return this.#withArchiveOpen(() => ask({ ask: 'games', archive: this.fingerprint }));
  }

  /**
   * Fills the list.
   * @param {AbortSignal} signal
   * @param {() => void} [onProgress]
   */
  async read(signal, onProgress) {
    if (!this.isRead) await this.#withArchiveOpen(() => this.#scan(signal, onProgress), signal);
  }

  /**
   * @param {number} number
   * @param {{rules?: string, signal?: AbortSignal}} how
   */
  game(number, { rules, signal }) {
    const request = () => ask({ ask: 'game', archive: this.fingerprint, number, rules }, signal);
    return this.#withArchiveOpen(request, signal);
  }

  /**
   * What the games played at the end of a line.
   * @param {Line} line
   * @param {AbortSignal} signal
   */
  explore(line, signal) {
    return this.#withArchiveOpen(async () => {
      // The library counts only the games that it has read since it was given the archive.
      await this.#scan(signal);
      return ask({ ask: 'explore', archive: this.fingerprint, line }, signal);
    }, signal);
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => void} [onProgress]
   */
  async #scan(signal, onProgress) {
    for (let isDone = false; !isDone; onProgress?.()) isDone = await this.#scanSlice(signal);
  }

  /**
   * @param {AbortSignal} [signal]
   * @returns {Promise<boolean>} Whether the library has read all of it.
   */
  async #scanSlice(signal) {
    const from = this.rows.length;
    const slice = await ask({ ask: 'scan', archive: this.fingerprint, from }, signal);
    if (slice.contents === 'foreign') {
      const reason = slice.cut ?? 'no game is in it';
      throw new ForeignFile(`“${this.name}” is not a TMN archive: ${reason}`);
    }
    for (const [index, row] of slice.rows.entries()) {
      this.rows[from + index] = { ...row, number: from + index + 1 };
    }
    this.isRead ||= slice.done;
    this.isBackup = slice.contents === 'backup';
    this.isMisread ||= slice.misread;
    this.cut = slice.cut;
    return slice.done;
  }

  /**
   * Gives the library the file whenever it lacks it, as at first and after a restart.
   * @template T
   * @param {() => Promise<T>} work
   * @param {AbortSignal} [signal]
   * @returns {Promise<T>}
   */
  async #withArchiveOpen(work, signal) {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof Refusal && error.isNotOpen)) throw error;
      }
      const { blob, encoding } = this.#file;
      const archive = await give(await blob.arrayBuffer(), signal);
      this.fingerprint = encoding
        ? await ask({ ask: 'decode', archive, encoding }, signal)
        : archive;
    }
  }
}
