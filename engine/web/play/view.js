// Play: a game in which each side is a person or a bot. `#play/ID`, or `#play` for the latest.

import { Activity, alongside } from '../activity.js';
import { COLOR_NAMES, COLORS, opponent } from '../board/places.js';
import { Table } from '../board/table.js';
import { outcomeWords, WINS } from '../board/words.js';
import { button, html } from '../dom.js';
import { catalogue } from '../engine/library.js';
import { KeptGame } from '../game/kept.js';
import { rulesCard } from '../game/rule-set.js';
import { saveGame } from '../game/share.js';
import { inform, sentence } from '../notice.js';
import { go, href, note, refresh } from '../router.js';
import { store } from '../store/store.js';
import { botTurn, hint } from './bot.js';
import { Clock } from './clock.js';
import { Past } from './past.js';
import { Players } from './players.js';
import { LATEST, latestGame, startGame } from './start.js';
import { welcome } from './welcome.js';

/**
 * @import { Outcome } from '../board/words.js'
 * @import { Color, Level, Line } from '../engine/types.js'
 * @import { Terms } from '../game/kept.js'
 * @import { Visit } from '../router.js'
 */

/** @param {Visit} visit */
export async function show(visit) {
  const { path, signal } = visit;
  const { levels } = await catalogue();
  const game = path[0] ? KeptGame.open(path[0]) : await latestGame(signal);
  signal.throwIfAborted();
  if (!game.terms) return go(href('analyse', [game.id]), { replace: true });
  note(href('play', [game.id]));
  store.write(LATEST, game.id);
  KeptGame.watch(game.id, refresh, signal);
  const table = new Table(visit, { title: 'Play', nearSide: game.place.nearSide });
  table.onFlip = (nearSide) => game.remember({ nearSide });
  new Play(game, game.terms, levels, table, signal).carryOn();
  table.extra.append(...(await rulesCard(game.tree.rules, signal)));
}

class Play {
  #game;
  #terms;
  #table;
  #signal;
  /** The clock and the bot of the turn in hand. */
  #activity;
  /** What has the pitch: a person's turn, or a look back. */
  #showing;
  #players;
  #clock;
  #past;
  #undoButton = button({}, () => this.#undo(), 'Take back');
  #hintButton = button({}, () => this.#hint?.(), 'Hint');
  #resignButton = button({}, () => this.#resign(), 'Resign');
  #pauseButton = button({}, () => this.#togglePause(), 'Pause');
  /** @type {(() => void) | undefined} */
  #hint;

  /**
   * @param {KeptGame} game
   * @param {Terms} terms
   * @param {Level[]} levels
   * @param {Table} table
   * @param {AbortSignal} signal
   */
  constructor(game, terms, levels, table, signal) {
    this.#game = game;
    this.#terms = terms;
    this.#table = table;
    this.#signal = signal;
    this.#activity = new Activity(signal);
    this.#showing = new Activity(signal);
    this.#past = new Past(game.tree, table, this.#showing, () => this.carryOn());
    this.#players = new Players(terms, levels);
    this.#clock = terms.clock && new Clock(game, terms.clock, () => this.#showTimes());
    this.#hintButton.hidden = this.#resignButton.hidden = this.#people.length === 0;
    this.#pauseButton.hidden = this.#people.length > 0 && !terms.clock;
    const ways = html(
      'div',
      { class: 'row spread' },
      html('a', { class: 'button', href: href('new') }, 'New game'),
      button({}, () => this.#analyse(), 'Analyse'),
      button({}, () => alongside(saveGame(game)), 'Save'),
    );
    table.heading.append(this.#players.element);
    table.tools.append(this.#undoButton, this.#hintButton, this.#pauseButton, this.#resignButton);
    table.side.append(...welcome(), this.#past.element, ways);
    this.#showTimes();
    this.#offerHint(undefined);
  }

  /** Shows the end of the game so far, and waits for the next turn. */
  carryOn() {
    this.#activity.begin(async (signal) => {
      const { tree } = this.#game;
      const line = tree.lineTo(tree.root.end);
      this.#showing.stop();
      const { side, ending } = await this.#table.look(line, signal);
      if (ending && !tree.outcome) return this.#end(ending);
      this.#showGame(side);
      if (tree.outcome) return this.#showOutcome(tree.outcome);
      if (this.#game.place.isPaused) return this.#table.say('Paused', { tone: side });
      if (this.#isTimed) alongside(this.#runClock(side, signal));
      if (this.#terms.bots[side]) await this.#askBot(line, side, signal);
      else this.#showing.begin((whileShown) => this.#askPerson(line, side, whileShown));
    });
  }

  /** The clocks start after the first turn. */
  get #isTimed() {
    return this.#game.tree.root.next !== undefined;
  }

  /**
   * @param {Color} side
   * @param {string} turn
   */
  #play(side, turn) {
    this.#activity.stop();
    if (this.#isTimed) this.#clock?.reward(side);
    this.#change(() => this.#game.tree.play(turn));
  }

  get #people() {
    return COLORS.filter((color) => !this.#terms.bots[color]);
  }

  /** @param {() => unknown} change */
  #change(change) {
    change();
    this.#game.save();
    store.write(LATEST, this.#game.id);
    this.carryOn();
  }

  /** @param {Outcome | undefined} outcome */
  #end(outcome) {
    this.#change(() => (this.#game.tree.outcome = outcome));
  }

  /**
   * @param {Line} line
   * @param {Color} side
   * @param {AbortSignal} signal
   */
  async #askPerson(line, side, signal) {
    const table = this.#table;
    const headline = this.#people.length === 1 ? 'Your turn' : `${COLOR_NAMES[side]} to play`;
    table.say(headline, { tone: side });
    const showHint = async () => {
      this.#offerHint(undefined);
      const turn = await hint(line, signal);
      table.suggest([{ steps: turn.steps, tone: 'best' }]);
      table.say(headline, { tone: side, detail: sentence(`Hint: ${table.describe(turn)}`) });
    };
    this.#offerHint(() => alongside(showHint()));
    signal.addEventListener('abort', () => this.#offerHint(undefined));
    this.#play(side, (await table.askTurn(signal)).text);
  }

  /**
   * @param {Line} line
   * @param {Color} side
   * @param {AbortSignal} signal
   */
  async #askBot(line, side, signal) {
    this.#table.say(`${COLOR_NAMES[side]} is thinking…`, { tone: side });
    const turn = await botTurn({ line, side, terms: this.#terms, clock: this.#clock }, signal);
    // Another tab that shows this game may have had the bot's turn first.
    if (this.#game.isStale) refresh();
    else this.#play(side, turn);
  }

  /** @param {(() => void) | undefined} give */
  #offerHint(give) {
    this.#hint = give;
    this.#hintButton.ariaDisabled = String(!give);
  }

  /**
   * @param {Color} side
   * @param {AbortSignal} signal
   */
  async #runClock(side, signal) {
    if (!this.#clock) return;
    await this.#clock.run(side, signal);
    if (this.#game.isStale) refresh();
    else this.#end({ result: WINS[opponent(side)], reason: 'time' });
  }

  #showTimes() {
    if (this.#clock) this.#players.showTimes(this.#clock.left);
  }

  /** @param {Color} side */
  #showGame(side) {
    const { tree, place } = this.#game;
    this.#showing.stop();
    this.#past.catchUp();
    this.#players.showTurn(tree.outcome ? undefined : side);
    this.#undoButton.disabled = !this.#undoPoint || tree.outcome?.reason === 'time';
    this.#resignButton.disabled = this.#pauseButton.disabled = Boolean(tree.outcome);
    this.#pauseButton.textContent = place.isPaused ? 'Resume' : 'Pause';
  }

  /** @param {Outcome} outcome */
  #showOutcome(outcome) {
    const { headline, ...remarks } = outcomeWords(outcome);
    const buttons = [
      button({ class: 'primary' }, () => this.#analyse({ review: 'now' }), 'Review'),
      button({}, () => alongside(this.#playAgain()), 'Play again'),
    ];
    this.#table.say(headline, { ...remarks, buttons });
  }

  /** The position before a person's last turn, or before the last one if only bots play. */
  get #undoPoint() {
    const { tree } = this.#game;
    const people = this.#people;
    const isOwn = (/** @type {Color} */ mover) => people.length === 0 || people.includes(mover);
    return tree.mainLine().findLast((node) => isOwn(tree.moverOf(node)))?.parent;
  }

  #undo() {
    const point = this.#undoPoint;
    if (this.#people.length === 0) this.#game.remember({ isPaused: true });
    if (point) this.#change(() => this.#game.tree.takeBackTo(point));
  }

  #resign() {
    const { tree } = this.#game;
    const people = this.#people;
    const loser = people.length === 1 ? people[0] : tree.sideToPlayAt(tree.root.end);
    this.#end({ result: WINS[opponent(loser)], reason: 'resignation' });
    inform(`${COLOR_NAMES[loser]} resigned.`, { label: 'Undo', run: () => this.#end(undefined) });
  }

  #togglePause() {
    // Saving has other tabs that show this game stop their clocks too.
    this.#change(() => this.#game.remember({ isPaused: !this.#game.place.isPaused }));
  }

  /** @param {Record<string, string>} [query] */
  #analyse(query) {
    go(href('analyse', [this.#game.id], { at: this.#past.node.depth, ...query }));
  }

  async #playAgain() {
    const { tree } = this.#game;
    const game = await startGame(tree.lineTo(tree.root), this.#terms, this.#signal);
    go(href('play', [game.id]));
  }
}
