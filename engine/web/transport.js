// How the page reaches the library and the engine: here, over WebSockets to `taka gui`.
//
// The static site puts a module with the same three exports in this one's place, so nothing else
// in the page may know what carries its messages. A failure that may pass is a `NetworkError`, and
// the page tries again. Any other error is shown to the user as it is.

/**
 * @typedef {object} Engine
 * @property {(line: string) => void} send Sends one line of the text protocol.
 * @property {() => void} close
 */

/** @typedef {{resolve: (answer: string) => void, reject: (error: Error) => void}} Asker */

const UNREACHABLE = 'The engine cannot be reached. Is “taka gui” still running?';

/** @type {Promise<{socket: WebSocket, askers: Asker[]}> | undefined} */
let library;

/**
 * Starts an engine that speaks the text protocol.
 * @param {(line: string) => void} onLine
 * @param {(error: Error) => void} onLost Called if the engine ends before it is closed.
 * @returns {Promise<Engine>}
 */
export async function openEngine(onLine, onLost) {
  const socket = await connect('engine');
  socket.onmessage = (event) => onLine(event.data);
  socket.onclose = () => onLost(networkError(UNREACHABLE));
  return {
    send: (line) => socket.send(line),
    close() {
      socket.onclose = null;
      socket.close();
    },
  };
}

/**
 * Gives what `Page::answer` makes of a request. Both are JSON.
 * @param {string} request
 * @returns {Promise<string>}
 */
export function ask(request) {
  return exchange(request);
}

/**
 * Gives what `Page::open` makes of an archive's bytes, which are the transport's to keep.
 * @param {ArrayBuffer} bytes
 * @returns {Promise<string>}
 */
export function give(bytes) {
  return exchange(bytes);
}

/**
 * @param {string | ArrayBuffer} message
 * @returns {Promise<string>}
 */
async function exchange(message) {
  const { socket, askers } = await (library ??= openLibrary());
  return new Promise((resolve, reject) => {
    askers.push({ resolve, reject });
    socket.send(message);
  });
}

/** Answers come in the order of their requests. */
async function openLibrary() {
  const socket = await connect('page').catch((error) => {
    library = undefined;
    throw error;
  });
  /** @type {Asker[]} */
  const askers = [];
  socket.onmessage = (event) => askers.shift()?.resolve(event.data);
  socket.onclose = () => {
    library = undefined;
    for (const { reject } of askers) reject(networkError(UNREACHABLE));
  };
  return { socket, askers };
}

/**
 * @param {string} path
 * @returns {Promise<WebSocket>}
 */
function connect(path) {
  const address = new URL(path, document.baseURI);
  address.protocol = 'ws:';
  const socket = new WebSocket(address);
  return new Promise((resolve, reject) => {
    socket.onopen = () => resolve(socket);
    socket.onclose = async () => reject(networkError(await whyRefused()));
  });
}

/** A page cannot read a refused handshake, so it asks the server for the reason. */
async function whyRefused() {
  const reason = await fetch('refusal').then(
    (response) => response.text(),
    () => '',
  );
  return reason ? `No engine can start: ${reason}. Close another tab of this page.` : UNREACHABLE;
}

/** @param {string} message */
function networkError(message) {
  return new DOMException(message, 'NetworkError');
}
