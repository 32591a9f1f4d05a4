// What the page asks of the server itself: everything that is TMN, and the levels' names.

/**
 * @import { Line } from './engine/connection.js'
 * @import { Score } from './score.js'
 */

/**
 * @typedef {object} RecordedTurn
 * @property {string} text
 * @property {string} marks
 * @property {string} comment
 * @property {string[]} variations
 * @property {Score | null} score From the mover's side.
 *
 * @typedef {object} RecordedGame
 * @property {number} number Its place in the archive, from 1.
 * @property {Record<string, string | undefined>} tags By name in lower case.
 * @property {string} start
 * @property {string} comment
 * @property {RecordedTurn[]} turns
 *
 * @typedef {{games: RecordedGame[], faults: string[], complete: boolean}} Archive
 * @typedef {{level: number, nickname: string | null, player: string}} Level
 */

/**
 * @param {string} path
 * @param {Blob | string} [body]
 */
async function request(path, body) {
  const response = await fetch(path, { method: body === undefined ? 'GET' : 'POST', body });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/**
 * @param {File} file
 * @returns {Promise<Archive>}
 */
export async function readArchive(file) {
  return (await request('/archive', file)).json();
}

/** @returns {Promise<Archive>} */
export async function fetchPuzzles() {
  return (await request('/puzzles')).json();
}

/** @returns {Promise<Level[]>} Weakest first. */
export async function fetchLevels() {
  return (await request('/levels')).json();
}

/**
 * Hands a game to the browser as a TMN file.
 * @param {Line} line
 * @param {{white: string, black: string}} players
 */
export async function saveGame(line, players) {
  const response = await request('/record', JSON.stringify({ ...line, ...players }));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = 'game.tmn';
  link.click();
}
