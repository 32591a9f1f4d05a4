// Play: a game in which each side is a person or a bot. `#play/ID`, or `#play` for the latest.

import { Activity, alongside } from '../activity.js';
import { COLOR_NAMES, COLORS, opponent } from '../board/places.js';
import { Table } from '../board/table.js';
import { outcomeWords, WINS } from '../board/words.js';
import { button, html, showDialog } from '../dom.js';
import { catalogue } from '../engine/library.js';
import { KeptGame } from '../game/kept.js';
import { LATEST, PLACE } from '../game/records.js';
import { rulesCard } from '../game/rule-set.js';
import { saveGame } from '../game/share.js';
import { TurnList } from '../game/turn-list.js';
import { sentence } from '../notice.js';
import { practiceReminder } from '../practice/view.js';
import { go, href, note } from '../router.js';
import { store } from '../store/store.js';
import { botTurn, hint } from './bot.js';
import { Clock } from './clock.js';
import { Players } from './players.js';
import { evenOpponent, isElo, isRated, rate, ratingWords, unrate } from './rating.js';
import { latestGame, startGame } from './start.js';
import { changeLevel, creditBots } from './terms.js';
import { Tools } from './tools.js';
import { welcome } from './welcome.js';

/**
 * @import { Outcome } from '../board/words.js'
 * @import { Catalogue, Color, Line } from '../engine/types.js'
 * @import { Terms } from '../game/records.js'
 * @import { Visit } from '../router.js'
 */

const PAUSED = { refusal: 'The game is paused: press Resume' };

/** @param {Visit} visit */
export async function show(visit) {
  const { path, signal } = visit;
  const offered = await catalogue();
  const game = path[0] ? KeptGame.open(path[0], signal) : await latestGame(signal);
  signal.throwIfAborted();
  if (!game.terms) return go(game.address(), { replace: true });
  note(href('play', [game.id]));
  game.follow(signal);
  const table = new Table(visit, { title: 'Play', nearSide: game.place.nearSide });
  table.onFlip = (nearSide) => game.remember({ nearSide });
  new Play(game, game.terms, offered, table, signal).carryOn();
  table.extra.append(...practiceReminder(), ...(await rulesCard(game.tree.rules, signal)));
}

class Play {
  #game;
  #offered;
  #setting;
  #table;
  #signal;
  /** The turn in hand: asking for it, and its clock. */
  #activity;
  #people;
  #players;
  #clock;
  #isPaused = false;
  #list = new TurnList(({ depth }) => this.#table.past.goTo(depth), { isBare: true });
  #tools = new Tools({
    takeBack: () => this.#takeBack(),
    pause: () => this.#pause(!this.#isPaused),
    resign: () => this.#askToResign(),
  });

  /**
   * @param {KeptGame} game
   * @param {Terms} terms
   * @param {Catalogue} offered
   * @param {Table} table
   * @param {AbortSignal} signal
   */
  constructor(game, terms, offered, table, signal) {
    const { levels } = offered;
    this.#offered = offered;
    this.#game = game;
    this.#setting = { tree: game.tree, terms, levels };
    this.#table = table;
    this.#signal = signal;
    this.#activity = new Activity(signal);
    this.#people = COLORS.filter((color) => !terms.bots[color]);
    this.#players = new Players(game, levels, (side, level) =>
      this.#change('Change the level', () => changeLevel(this.#setting, side, level)),
    );
    this.#clock = terms.clock && new Clock(game, terms.clock, () => this.#showTimes());
    const ways = html(
      'div',
      { class: 'row spread' },
      html('a', { class: 'button', href: href('new') }, 'New game'),
      button({}, () => this.#analyse(), 'Analyse'),
      button({}, () => alongside(saveGame(game)), 'Save'),
    );
    table.seat(this.#players.elements);
    table.tools.append(...this.#tools.buttonsFor(this.#people.length > 0, Boolean(terms.clock)));
    table.side.append(this.#list.element, ways);
    table.past.onStep = () => this.#list.select(this.#nodeOnShow);
    const followPause = () => Boolean(game.place.isPaused) !== this.#isPaused && this.carryOn();
    store.watch(PLACE + game.id, followPause, signal);
  }

  /** Shows the end of the game so far, and waits for the next turn. */
  carryOn() {
    this.#activity.begin(async (signal) => {
      const { id, tree, place } = this.#game;
      const line = tree.lineTo(tree.root.end);
      store.write(LATEST.play, id);
      this.#isPaused = Boolean(place.isPaused);
      const { side, ending } = await this.#table.look(line, signal);
      if (ending && !tree.outcome) this.#game.advance(() => this.#finish(ending));
      signal.throwIfAborted();
      this.#showGame(side);
      if (tree.outcome) return this.#showOutcome(tree.outcome);
      if (this.#isPaused) return this.#table.say('Paused', { ...PAUSED, tone: side });
      const timing = new Activity(signal);
      // The clocks start after the first turn.
      if (tree.root.next) timing.begin((whileTimed) => this.#runClock(side, whileTimed));
      if (this.#people.includes(side)) await this.#askPerson(line, side, signal);
      else await this.#askBot(line, side, () => timing.stop(), signal);
    });
  }

  /**
   * @param {string} label
   * @param {() => unknown} change
   */
  #change(label, change) {
    this.#activity.stop();
    this.#game.amend(label, change);
    this.#table.past.leave();
    this.carryOn();
  }

  /**
   * @param {Color} side
   * @param {string} turn
   */
  #play(side, turn) {
    const play = () => this.#game.tree.play(turn);
    return this.#clock ? this.#clock.time(side, play) : play();
  }

  /** @param {Outcome} outcome */
  #finish(outcome) {
    this.#game.tree.outcome = outcome;
    rate(this.#game, this.#offered);
  }

  /**
   * @param {Color} loser
   * @param {'resignation' | 'time'} reason
   */
  #lose(loser, reason) {
    this.#change(reason === 'time' ? 'Lose on time' : 'Resign', () => {
      this.#finish({ result: WINS[opponent(loser)], reason });
      this.#clock?.resetTurn();
    });
  }

  /**
   * @param {Line} line
   * @param {Color} side
   * @param {AbortSignal} signal
   */
  async #askPerson(line, side, signal) {
    const table = this.#table;
    const headline = this.#people.length === 1 ? 'Your turn' : `${COLOR_NAMES[side]} to play`;
    const isFirst = this.#people.length === 1 && line.turns.length < 2;
    const prompt = () => table.say(headline, { tone: side, ...(isFirst && welcome(prompt)) });
    prompt();
    const showHint = async () => {
      unrate(this.#game);
      const { turn, purpose } = await hint(line, signal);
      table.suggest([{ steps: turn.steps, tone: 'best' }]);
      table.say(headline, {
        tone: side,
        detail: `${sentence(`Hint: ${table.describe(turn)}`)} ${purpose}`,
      });
    };
    this.#tools.offerHint(() => alongside(showHint()), signal);
    const { text } = await table.askTurn(signal);
    this.#change(`Play ${text}`, () => this.#play(side, text));
  }

  /**
   * @param {Line} line
   * @param {Color} side
   * @param {() => void} onDecided
   * @param {AbortSignal} signal
   */
  async #askBot(line, side, onDecided, signal) {
    const refusal = `It is ${COLOR_NAMES[side]}’s turn, and a bot plays that side`;
    this.#table.say(`${COLOR_NAMES[side]} is thinking…`, { tone: side, refusal });
    const { terms } = this.#setting;
    const turn = await botTurn({ line, side, terms, clock: this.#clock, onDecided }, signal);
    this.#game.advance(() => this.#play(side, turn));
    if (!signal.aborted) this.carryOn();
  }

  /**
   * @param {Color} side
   * @param {AbortSignal} signal
   */
  async #runClock(side, signal) {
    if (!this.#clock) return;
    await this.#clock.run(side, signal);
    if (!this.#game.isStale) this.#lose(side, 'time');
  }

  #showTimes() {
    if (this.#clock) this.#players.showTimes(this.#clock);
  }

  /** @param {Color} side */
  #showGame(side) {
    const { tree } = this.#game;
    const isOver = Boolean(tree.outcome);
    this.#list.draw(tree);
    this.#list.select(this.#nodeOnShow);
    this.#players.showTurn(isOver ? undefined : side);
    this.#showTimes();
    const canTakeBack = isOver || this.#takeBackPoint !== undefined;
    this.#tools.show({ isOver, isPaused: this.#isPaused, canTakeBack });
  }

  /** @param {Outcome} outcome */
  #showOutcome(outcome) {
    const { headline, ...remarks } = outcomeWords(outcome);
    const standing = isRated(this.#game) ? ratingWords(this.#offered.levels) : '';
    const detail = `${remarks.detail} ${standing}`.trim();
    const practise = button({}, () => this.#analyse({ review: 'practice' }), 'Practise');
    const buttons = [
      button({ class: 'primary' }, () => this.#analyse({ review: 'now' }), 'Review'),
      ...(this.#people.length > 0 ? [practise] : []),
      button({}, () => alongside(this.#playAgain()), 'Play again'),
    ];
    this.#table.say(headline, { ...remarks, detail, buttons, refusal: 'The game is over' });
  }

  get #nodeOnShow() {
    const { tree } = this.#game;
    return tree.nodeAt(String(this.#table.past.depth ?? tree.root.end.depth));
  }

  /** The position before a person's last turn, or before the last one if only bots play. */
  get #takeBackPoint() {
    const { tree } = this.#game;
    const people = this.#people;
    const isOwn = (/** @type {Color} */ mover) => people.length === 0 || people.includes(mover);
    return tree.mainLine().findLast((node) => isOwn(tree.moverOf(node)))?.parent;
  }

  #takeBack() {
    const { tree } = this.#game;
    if (this.#people.length === 0) this.#game.remember({ isPaused: true });
    unrate(this.#game);
    this.#change('Take back', () => {
      tree.takeBackTo(this.#takeBackPoint ?? tree.root.end);
      creditBots(this.#setting);
      this.#clock?.resetTurn();
    });
  }

  #askToResign() {
    const { tree } = this.#game;
    const people = this.#people;
    const loser = people.length === 1 ? people[0] : tree.sideToPlayAt(tree.root.end);
    // The game may end by itself while the question is open.
    const resign = () => tree.outcome || this.#lose(loser, 'resignation');
    const outcome = html('p', {}, `${COLOR_NAMES[opponent(loser)]} then wins the game.`);
    const buttons = [button({ class: 'primary' }, resign, 'Resign')];
    showDialog(`Resign for ${COLOR_NAMES[loser]}?`, [outcome], buttons, 'Play on');
  }

  /** @param {boolean} isPaused */
  #pause(isPaused) {
    this.#game.remember({ isPaused });
    this.carryOn();
  }

  /** @param {Record<string, string>} [query] */
  #analyse(query) {
    go(href('analyse', [this.#game.id], { at: this.#nodeOnShow.depth, ...query }));
  }

  async #playAgain() {
    const { tree, terms, levels } = this.#setting;
    const [white, black] = COLORS.map((side) => {
      const bot = terms.bots[side];
      return bot && isElo(bot, levels) ? evenOpponent(this.#offered) : bot;
    });
    const agreed = { ...terms, bots: { white, black } };
    const game = await startGame(tree.lineTo(tree.root), agreed, this.#signal);
    go(href('play', [game.id]));
  }
}
