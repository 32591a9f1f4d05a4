// One engine process, behind a WebSocket on which each message is a line of the text protocol.

import { complain } from '../widgets/notice.js';

/** @typedef {{start: string | null, turns: string[]}} Line A null start is the usual one. */

const ERROR_PREFIX = 'info string error: ';

/**
 * Starts an engine, and gives the function that sends it commands.
 * @param {(reply: string) => void} onReply
 * @returns {Promise<(...commands: string[]) => void>}
 */
export function connect(onReply) {
  const socket = new WebSocket(`ws://${location.host}/engine`);
  socket.addEventListener('message', (event) => onReply(event.data));
  socket.addEventListener('close', () =>
    complain('The engine is gone. Check that “taka gui” is running, and reload this page.'),
  );
  return new Promise((resolve) => {
    socket.addEventListener('open', () =>
      resolve((...commands) => socket.send(commands.join('\n'))),
    );
  });
}

/** @param {Line} line */
export function positionCommand({ start, turns }) {
  const origin = start === null ? 'startpos' : `fen ${start}`;
  return ['position', origin, ...(turns.length > 0 ? ['moves', ...turns] : [])].join(' ');
}

/**
 * The first `length` turns of a line.
 * @param {Line} line
 * @param {number} length
 * @returns {Line}
 */
export function shortened({ start, turns }, length) {
  return { start, turns: turns.slice(0, length) };
}

/**
 * @param {Line} line
 * @param {string} turn
 * @returns {Line}
 */
export function extended({ start, turns }, turn) {
  return { start, turns: [...turns, turn] };
}

/**
 * The complaint in a reply, if it is one.
 * @param {string} reply
 */
export function errorIn(reply) {
  return reply.startsWith(ERROR_PREFIX) ? new Error(reply.slice(ERROR_PREFIX.length)) : undefined;
}
