// The package: Taka's rules, its archives and its engine, in WebAssembly.

export { GameRecord, readGames, writeGames } from './archive.js';
export { Engine } from './engine.js';
export { Game } from './game.js';
export { init } from './load.js';

/** @typedef {import('./game.js').Board} Board */
/** @typedef {import('./game.js').Step} Step */
/** @typedef {import('./engine.js').EngineOptions} EngineOptions */
/** @typedef {import('./engine.js').Line} Line */
/** @typedef {import('./engine.js').Report} Report */
/** @typedef {import('./engine.js').Review} Review */
/** @typedef {import('./engine.js').Score} Score */
/** @typedef {import('./engine.js').SearchOptions} SearchOptions */
/** @typedef {import('./engine.js').Solution} Solution */
/** @typedef {import('./engine.js').TurnReview} TurnReview */
