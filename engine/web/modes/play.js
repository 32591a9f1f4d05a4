// Play: a game in which each side is a person or a bot.

import { alongside, begin, pause, scoped } from '../activity.js';
import { button, byId, html, wire } from '../dom.js';
import { extended, shortened } from '../engine/connection.js';
import { COLOR_NAMES, COLORS, sideAfter } from '../position.js';
import { saveGame } from '../server.js';
import { stepsOf } from '../steps.js';
import { endingWords, showBanner, showStanding, showStatus } from '../widgets/status.js';
import { TurnList } from '../widgets/turn-list.js';

/**
 * @import { Line } from '../engine/connection.js'
 * @import { View } from '../engine/referee.js'
 * @import { Desk } from '../main.js'
 * @import { Color } from '../position.js'
 * @import { Level } from '../server.js'
 */

const PERSON = 'person';
/** Full strength thinks this long. The levels below it stop at their own node limits. */
const FULL_STRENGTH_LIMIT = 'movetime 1500';
const LOWER_LEVEL_LIMIT = 'movetime 10000';
const HINT_LIMIT = 'movetime 500';
/** A bot that answered at once would be hard to follow. */
const SHORTEST_BOT_TURN_MS = 700;
const SEEDS = 2 ** 31;
/** The tab keeps its game under this name, so that a reload loses nothing. */
const KEPT_GAME = 'taka-game';

export class Play {
  keys = {};
  #desk;
  #levels;
  #players = {
    white: byId('white-player', HTMLSelectElement),
    black: byId('black-player', HTMLSelectElement),
  };
  #turnList = new TurnList('play-turns');
  #undoButton = wire('undo', () => this.#undo());
  #hintButton = wire('hint', () => this.#hint?.());
  #pauseButton = wire('pause', () => this.#resume({ paused: !this.#paused }));
  /** @type {Line} */
  #line = { start: null, turns: [] };
  /** @type {View | undefined} */
  #view;
  /** @type {(() => void) | undefined} */
  #hint;
  #paused = false;
  #seed = randomSeed();

  /**
   * @param {Desk} desk
   * @param {Level[]} levels
   */
  constructor(desk, levels) {
    this.#desk = desk;
    this.#levels = levels;
    for (const select of Object.values(this.#players)) {
      select.append(html('option', { value: PERSON }, 'You'), ...levels.map(levelOption));
      select.addEventListener('change', () => this.enter());
    }
    this.#players.black.value = String(levels.find(({ nickname }) => nickname)?.level);
    this.#restore();
    wire('new-game', () => this.#newGame());
    wire('save', () => alongside(this.#save()));
    wire('play-analyse', () => desk.open('analyse', this.#line));
  }

  /** @param {Line} [line] A game to carry on, in place of the present one. */
  enter(line = this.#line) {
    this.#line = line;
    const people = this.#people;
    if (people.length === 1) this.#desk.board.viewFrom(people[0]);
    this.#resume({ paused: false });
  }

  #keep() {
    const { white, black } = this.#players;
    const game = { line: this.#line, white: white.value, black: black.value };
    sessionStorage.setItem(KEPT_GAME, JSON.stringify(game));
  }

  #restore() {
    const kept = JSON.parse(sessionStorage.getItem(KEPT_GAME) ?? 'null');
    if (!kept) return;
    this.#line = kept.line;
    for (const color of COLORS) this.#players[color].value = kept[color];
  }

  get #people() {
    return COLORS.filter((color) => !this.#botOf(color));
  }

  /** @param {Color} color */
  #botOf(color) {
    return this.#levels.find(({ level }) => String(level) === this.#players[color].value);
  }

  #newGame() {
    this.#seed = randomSeed();
    this.enter({ start: null, turns: [] });
  }

  /** @param {{paused: boolean}} state */
  #resume({ paused }) {
    this.#paused = paused;
    begin((signal) => this.#playOn(signal));
  }

  /** @param {AbortSignal} signal */
  async #playOn(signal) {
    for (;;) {
      const view = await this.#desk.referee.look(this.#line, signal);
      this.#keep();
      this.#show(view);
      if (view.ending) {
        const again = button({ class: 'primary' }, () => this.#newGame(), 'Play again');
        return showBanner(endingWords(view.ending), again, signal);
      }
      if (this.#paused) return;
      const bot = this.#botOf(view.position.side);
      const turn = await scoped(signal, (scope) =>
        bot ? this.#botTurn(bot, view, scope) : this.#personTurn(view, scope),
      );
      this.#line = extended(this.#line, turn);
    }
  }

  /** @param {View} view */
  #show(view) {
    const watching = this.#people.length === 0;
    this.#view = view;
    this.#desk.board.show(view);
    showStanding(view);
    this.#turnList.show(view.start, this.#line.turns, this.#line.turns.length);
    this.#undoButton.disabled = this.#undoPoint === undefined;
    this.#hintButton.disabled = true;
    this.#hintButton.hidden = watching;
    this.#pauseButton.hidden = !watching;
    this.#pauseButton.disabled = Boolean(view.ending);
    this.#pauseButton.textContent = this.#paused ? 'Resume' : 'Pause';
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   */
  #personTurn(view, signal) {
    const { board, thinker } = this.#desk;
    if (this.#people.length === 1) showStatus('Your turn', view.position.side);
    this.#hintButton.disabled = false;
    this.#hint = () => {
      this.#hintButton.disabled = true;
      const search = thinker.search({ line: this.#line, limit: HINT_LIMIT }, signal);
      alongside(
        search.then(({ turn }) => {
          board.suggest([{ steps: stepsOf(turn, view.position), tone: 'best' }]);
          showStatus(`Try ${turn}`, view.position.side);
        }),
      );
    };
    return board.askTurn(view, signal);
  }

  /**
   * @param {Level} bot
   * @param {View} view
   * @param {AbortSignal} signal
   */
  async #botTurn(bot, { position: { side } }, signal) {
    showStatus(`${COLOR_NAMES[side]} is thinking…`, side);
    const full = bot === this.#levels.at(-1);
    // No seed varies full strength, so the book keeps its games apart.
    const options = { Level: bot.level, Seed: this.#seed, OwnBook: full };
    const limit = full ? FULL_STRENGTH_LIMIT : LOWER_LEVEL_LIMIT;
    const [{ turn }] = await Promise.all([
      this.#desk.thinker.search({ line: this.#line, limit, options }, signal),
      pause(SHORTEST_BOT_TURN_MS, signal),
    ]);
    return turn;
  }

  /** The length of the game before a person's last turn, or before the last one if only bots play. */
  get #undoPoint() {
    const start = this.#view?.start;
    const people = this.#people;
    return [...this.#line.turns.keys()].findLast(
      (ply) => people.length === 0 || (start && people.includes(sideAfter(start, ply))),
    );
  }

  #undo() {
    this.#line = shortened(this.#line, this.#undoPoint ?? Infinity);
    this.#resume({ paused: this.#people.length === 0 });
  }

  #save() {
    const [white, black] = COLORS.map((color) => this.#botOf(color)?.player ?? 'Human');
    return saveGame(this.#line, { white, black });
  }
}

function randomSeed() {
  return Math.floor(Math.random() * SEEDS);
}

/**
 * @param {Level} level
 * @param {number} index
 * @param {Level[]} levels
 */
function levelOption({ level, nickname }, index, levels) {
  const remark = index === levels.length - 1 ? 'full' : nickname;
  return html('option', { value: level }, remark ? `Bot ${level} · ${remark}` : `Bot ${level}`);
}
