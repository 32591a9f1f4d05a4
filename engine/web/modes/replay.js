// Replay: step through the games of an archive.

import { alongside, begin } from '../activity.js';
import { byId, html, wire } from '../dom.js';
import { shortened } from '../engine/connection.js';
import { sideAfter, unpackPosition } from '../position.js';
import { forWhite, scoreText } from '../score.js';
import { readArchive } from '../server.js';
import { GameList, pairing } from '../widgets/game-list.js';
import { dismiss } from '../widgets/notice.js';
import { showFinalScore, showScore } from '../widgets/score-bar.js';
import { ScoreGraph } from '../widgets/score-graph.js';
import { endingWords, showAdvice, showStatus } from '../widgets/status.js';
import { stepper, within } from '../widgets/stepper.js';
import { TurnList } from '../widgets/turn-list.js';

/**
 * @import { Line } from '../engine/connection.js'
 * @import { Ending } from '../engine/referee.js'
 * @import { Desk } from '../main.js'
 * @import { Score } from '../score.js'
 * @import { Archive, RecordedGame } from '../server.js'
 */

/**
 * @typedef {object} OpenGame
 * @property {RecordedGame} record
 * @property {Line} line
 * @property {(Score | undefined)[]} scores From White's side, for the position before each turn.
 */

/** For the scores that an archive lacks: quick, so that the graph fills as one looks. */
const SCORING_LIMIT = 'nodes 20000';

export class Replay {
  keys = {
    ...stepper('replay-stepper', (by) => this.#goTo(this.#ply + by)),
    ArrowUp: () => this.#gameList.step(-1),
    ArrowDown: () => this.#gameList.step(1),
  };
  #desk;
  #gameList = new GameList((game) => this.#pick(game));
  #turnList = new TurnList('replay-turns', (ply) => this.#goTo(ply));
  #graph = new ScoreGraph('score-graph', (ply) => this.#goTo(ply));
  /** @type {OpenGame | undefined} */
  #game;
  #ply = 0;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    const picker = byId('archive-file', HTMLInputElement);
    const open = (/** @type {FileList | null | undefined} */ files) => {
      if (files?.length) alongside(this.#open(files[0]));
    };
    picker.addEventListener('change', () => {
      open(picker.files);
      picker.value = '';
    });
    document.addEventListener('dragover', (event) => event.preventDefault());
    document.addEventListener('drop', (event) => {
      if (event.dataTransfer?.files.length) event.preventDefault();
      open(event.dataTransfer?.files);
    });
    wire('open-first', () => picker.click());
    wire('open-another', () => picker.click());
    wire('replay-analyse', () => desk.open('analyse', this.#game?.line, this.#ply));
  }

  enter() {
    this.#goTo(this.#ply);
  }

  /** @param {File} file */
  async #open(file) {
    const archive = await readArchive(file);
    if (archive.games.length === 0)
      throw new Error(`${file.name}: ${archive.faults[0] ?? 'it holds no game'}`);
    dismiss();
    byId('replay-empty', HTMLElement).hidden = true;
    byId('replay-archive', HTMLElement).hidden = false;
    showFaults(archive);
    this.#gameList.fill(archive.games);
    this.#pick(archive.games[0]);
    this.#desk.open('replay');
  }

  /** @param {RecordedGame} record */
  #pick(record) {
    const start = unpackPosition(record.start);
    this.#game = {
      record,
      line: { start: record.start, turns: record.turns.map(({ text }) => text) },
      scores: record.turns.map(({ score }, ply) =>
        score ? forWhite(score, sideAfter(start, ply)) : undefined,
      ),
    };
    this.#gameList.mark(record);
    this.#goTo(0);
  }

  /** @param {number} ply */
  #goTo(ply) {
    const game = this.#game;
    this.#ply = within(ply, game?.line.turns.length ?? 0);
    begin((signal) => (game ? this.#showGame(game, signal) : this.#showEmpty(signal)));
  }

  /** @param {AbortSignal} signal */
  async #showEmpty(signal) {
    this.#desk.board.show(await this.#desk.referee.look({ start: null, turns: [] }, signal));
    showStatus('No archive is open');
    showScore(undefined);
  }

  /**
   * @param {OpenGame} game
   * @param {AbortSignal} signal
   */
  async #showGame(game, signal) {
    const { board, referee, thinker } = this.#desk;
    const { record, line, scores } = game;
    const view = await referee.look(shortened(line, this.#ply), signal);
    board.show(view);
    showStatus(pairing(record), view.ending ? view.ending.winner : view.position.side);
    this.#turnList.show(
      view.start,
      record.turns.map(({ text, marks }) => text + marks),
      this.#ply,
    );
    this.#showScores(game, view.ending);
    for (const ply of [...scores.keys()].filter((index) => !scores[index])) {
      const { best } = await thinker.search(
        { line: shortened(line, ply), limit: SCORING_LIMIT },
        signal,
      );
      scores[ply] = best && forWhite(best.score, sideAfter(view.start, ply));
      this.#showScores(game, view.ending);
    }
  }

  /**
   * @param {OpenGame} game
   * @param {Ending | undefined} ending
   */
  #showScores({ record, scores }, ending) {
    const score = scores[this.#ply];
    this.#graph.show(scores, this.#ply);
    if (ending) showFinalScore(ending);
    else showScore(score);
    const standing = ending ? endingWords(ending).join(' ') : score && scoreText(score);
    showAdvice([standing, ...remarks(record, this.#ply)].filter(Boolean).join(' · '), []);
  }
}

/**
 * What the archive says about the turn just played, or about the game before its first.
 * @param {RecordedGame} record
 * @param {number} ply
 */
function remarks({ tags, comment, turns }, ply) {
  if (ply === 0) return [tags.event, tags.date, comment];
  const turn = turns[ply - 1];
  return [turn.comment, ...turn.variations.map((variation) => `Instead: ${variation}`)];
}

/** @param {Archive} archive */
function showFaults({ games, faults, complete }) {
  const lines = complete ? faults : [`Only the first ${games.length} games were read.`, ...faults];
  byId('faults', HTMLElement).hidden = lines.length === 0;
  byId('faults-list', HTMLElement).replaceChildren(...lines.map((line) => html('li', {}, line)));
}
