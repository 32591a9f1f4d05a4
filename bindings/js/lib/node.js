// Node's own modules, taken in a way that a bundler does not try to follow.

/** The `process` of Node, or nothing in a browser. */
export const node = globalThis.process?.versions?.node ? globalThis.process : undefined;

export const threads = node?.getBuiltinModule('node:worker_threads');
