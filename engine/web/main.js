// Starts the page, and switches between its modes.

import { alongside } from './activity.js';
import { Board } from './board/board.js';
import { byId, wire } from './dom.js';
import { Referee } from './engine/referee.js';
import { Thinker } from './engine/thinker.js';
import { Analyse } from './modes/analyse.js';
import { Play } from './modes/play.js';
import { Puzzles } from './modes/puzzles.js';
import { Replay } from './modes/replay.js';
import { fetchLevels, fetchPuzzles } from './server.js';
import { showAdvice } from './widgets/status.js';

/**
 * @import { Line } from './engine/connection.js'
 * @import { Level, RecordedGame } from './server.js'
 */

/**
 * @typedef {object} Mode
 * @property {(line?: Line, ply?: number) => void} enter
 * @property {Record<string, (() => void) | undefined>} keys
 */

/** What the modes share. */
export class Desk {
  referee = new Referee();
  board = new Board(this.referee);
  /** @type {Map<string, Mode>} */
  #modes;
  /** @type {Mode | undefined} */
  #mode;

  /**
   * @param {Level[]} levels
   * @param {RecordedGame[]} puzzles
   */
  constructor(levels, puzzles) {
    this.thinker = new Thinker(levels[levels.length - 1].level);
    this.#modes = new Map(
      Object.entries({
        play: new Play(this, levels),
        analyse: new Analyse(this),
        replay: new Replay(this),
        puzzles: new Puzzles(this, puzzles),
      }),
    );
    for (const name of this.#modes.keys()) wire(`${name}-tab`, () => this.open(name));
    wire('flip', () => this.board.flip());
    document.addEventListener('keydown', (event) => this.#onKey(event));
    const wanted = location.hash.slice(1);
    this.open(this.#modes.has(wanted) ? wanted : 'play');
  }

  /**
   * @param {string} name
   * @param {Line} [line] A game to take along.
   * @param {number} [ply] The place in it.
   */
  open(name, line, ply) {
    for (const other of this.#modes.keys()) {
      byId(`${other}-panel`, HTMLElement).hidden = other !== name;
      byId(`${other}-tab`, HTMLElement).setAttribute('aria-selected', String(other === name));
    }
    document.body.dataset.mode = name;
    history.replaceState(null, '', `#${name}`);
    showAdvice('', []);
    this.#mode = this.#modes.get(name);
    this.#mode?.enter(line, ply);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const typing = event.target instanceof Element && event.target.matches('select, .field');
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    /** @type {Mode['keys']} */
    const keys = {
      f: () => this.board.flip(),
      Escape: () => this.board.back(),
      ...this.#mode?.keys,
    };
    const action = keys[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
}

alongside(
  Promise.all([fetchLevels(), fetchPuzzles()]).then(
    ([levels, { games }]) => new Desk(levels, games),
  ),
);
