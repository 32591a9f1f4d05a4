// Analysis and replay: `#analyse/ID?at=PLACE`, `#analyse` for the latest, or `#analyse/new`.

import { Activity } from '../activity.js';
import { Explorer } from '../archives/explorer.js';
import { Table } from '../board/table.js';
import { catalogue } from '../engine/library.js';
import { KeptGame } from '../game/kept.js';
import { toggled } from '../game/marks.js';
import { LATEST } from '../game/records.js';
import { treeOf } from '../game/open.js';
import { rulesCard } from '../game/rule-set.js';
import { TurnList } from '../game/turn-list.js';
import { ReviewPanel } from '../review/panel.js';
import { heedSecondOpinion } from '../review/second-opinion.js';
import { href, note } from '../router.js';
import { store } from '../store/store.js';
import { offerUndo } from '../undo.js';
import { About } from './about.js';
import { BestLines } from './best-lines.js';
import { Notes } from './notes.js';
import { ScoreBar } from './score-bar.js';
import { engineTrails, scoreAt, tellStanding } from './standing.js';
import { walkFrom } from './walk.js';

/**
 * @import { Trail } from '../board/arrows.js'
 * @import { Info } from '../engine/client.js'
 * @import { GameNode } from '../game/node.js'
 * @import { Visit } from '../router.js'
 */

/** @type {string | undefined} The address of a game whose review was running when it was left. */
let interrupted;

/** @param {Visit} visit */
export async function show(visit) {
  await analyse(await gameNamed(visit.path[0], visit.signal), visit);
}

/**
 * @param {KeptGame} game
 * @param {Visit} visit
 * @param {(address: string) => void} [onStep] Told the address of each turn, until it is stored.
 */
export async function analyse(game, visit, onStep = () => {}) {
  const { query, signal } = visit;
  const { at, nearSide } = game.place;
  const table = new Table(visit, { title: 'Analysis', nearSide });
  table.onFlip = (side) => game.remember({ nearSide: side });
  game.follow(signal);
  const analysis = new Analysis(game, table, onStep, signal);
  analysis.goTo(game.tree.nodeAt(query.get('at') ?? at ?? ''));
  if (query.has('review') || interrupted === game.address())
    analysis.review.start({ thenPractise: query.get('review') === 'practice' });
  signal.addEventListener('abort', () => {
    interrupted = analysis.review.isRunning ? game.address() : undefined;
  });
  table.extra.append(...(await rulesCard(game.tree.rules, signal)));
}

/**
 * @param {string | undefined} id
 * @param {AbortSignal} signal
 */
async function gameNamed(id, signal) {
  if (id && id !== 'new') return KeptGame.open(id, signal);
  const latest = id ? undefined : KeptGame.find(store.read(LATEST.analysis));
  if (latest) return latest;
  const { start, rules } = await catalogue();
  const tree = await treeOf({ start, rules, turns: [] }, signal);
  return KeptGame.unstored({ tree }, href('analyse', ['new']));
}

class Analysis {
  #game;
  #table;
  #node;
  #activity;
  #commenting;
  #onStep;
  #explorer;
  #about;
  /** Whether the review has the pitch, for the user to try a turn again. */
  #isLent = false;
  /** @type {Trail[]} */
  #betterTrails = [];
  /** @type {Info[]} */
  #lines = [];
  #scoreBar = new ScoreBar();
  #turnList = new TurnList((node) => this.goTo(node));
  #bestLines = new BestLines({
    onLines: (lines) => {
      this.#lines = lines;
      if (heedSecondOpinion(this.#game, this.#node, lines[0])) this.#changed();
      this.#showOpinions();
    },
    onPick: (turns) => this.#play(turns),
  });
  #notes = new Notes({
    mark: (sign) => this.#annotate('Mark', { marks: toggled(this.#node.marks, sign) }),
    comment: (comments) => this.#annotate('Comment on', { comments }),
    promote: () => this.#reshape('Promote', 'promote'),
    makeMainLine: () => this.#reshape('Make the main line', 'makeMainLine'),
    remove: () => this.#reshape('Delete', 'remove'),
  });

  /**
   * @param {KeptGame} game
   * @param {Table} table
   * @param {(address: string) => void} onStep
   * @param {AbortSignal} signal
   */
  constructor(game, table, onStep, signal) {
    const { tree } = game;
    this.#game = game;
    this.#table = table;
    this.#node = tree.root;
    this.#activity = new Activity(signal);
    this.#commenting = new Activity(signal);
    this.#onStep = onStep;
    this.review = new ReviewPanel({
      game,
      table,
      signal,
      goTo: (node) => this.goTo(node),
      changed: () => this.#changed(),
      takeOver: (work) => this.#lend(work),
    });
    this.#explorer = new Explorer((turn) => this.#play([turn]), signal);
    this.#about = new About(game, () => this.#changed());
    table.stage.prepend(this.#scoreBar.element);
    table.side.append(this.#bestLines.element, this.#turnList.element);
    table.extra.append(
      this.#about.heading,
      this.#explorer.element,
      this.review.element,
      this.#notes.element,
      this.#about.element,
    );
    this.#turnList.draw(tree);
  }

  /** @param {GameNode} node */
  goTo(node) {
    this.#node = node;
    this.#isLent = false;
    this.#quieten();
    this.#showPlace();
    const line = this.#game.tree.lineTo(node);
    this.#explorer.show(line);
    this.#activity.begin(async (signal) => {
      const scene = await this.#table.look(line, signal);
      const { ending, side } = scene;
      this.#about.show(node, scene);
      this.#showOpinions();
      this.#comment();
      if (ending) return;
      this.#bestLines.follow(line, side, signal);
      this.#play([(await this.#table.askTurn(signal)).text]);
    });
  }

  /** Drops all that was said of the last position. */
  #quieten() {
    this.#commenting.stop();
    this.#bestLines.clear();
    this.#betterTrails = [];
    this.#lines = [];
  }

  #showPlace() {
    const [game, node] = [this.#game, this.#node];
    const at = game.tree.placeOf(node);
    note(game.address(at));
    game.remember({ at });
    if (game.isStored) store.write(LATEST.analysis, game.id);
    else this.#onStep(game.address(at));
    this.#turnList.select(node);
    this.#notes.show(node, this.#nameOf(node));
    if (!this.#isLent) this.#table.guide(walkFrom(game.tree, node, (next) => this.goTo(next)));
    this.review.show(node);
  }

  #comment() {
    this.#commenting.begin(async (signal) => {
      const [{ tree }, goTo] = [this.#game, this.goTo.bind(this)];
      this.#betterTrails = await tellStanding(this.#table, tree, this.#node, goTo, signal);
      this.#showOpinions();
    });
  }

  #showOpinions() {
    const { scene } = this.#table;
    if (!scene || this.#isLent) return;
    // The key to a mistake's arrows would not hold among the engine's.
    const isMistake = this.#betterTrails.length > 0;
    this.#table.suggest(isMistake ? this.#betterTrails : engineTrails(scene, this.#lines));
    this.#scoreBar.show(scoreAt(this.#game.tree, this.#node, scene, this.#lines[0]));
  }

  /** @param {string[]} turns */
  #play(turns) {
    const { tree } = this.#game;
    let node = this.#node;
    this.#game.edit(`Play ${turns.join(' ')}`, () => {
      for (const turn of turns) node = tree.add(node, turn);
    });
    this.#redraw();
    this.goTo(node);
  }

  /**
   * @param {string} verb
   * @param {{marks?: string[], comments?: string[]}} notes
   */
  #annotate(verb, notes) {
    const node = this.#node;
    const typing = notes.comments && `comment ${this.#game.tree.placeOf(node)}`;
    this.#game.edit(`${verb} ${this.#nameOf(node)}`, () => Object.assign(node, notes), typing);
    this.#changed();
  }

  /**
   * @param {string} verb
   * @param {'promote' | 'makeMainLine' | 'remove'} change
   */
  #reshape(verb, change) {
    const node = this.#node;
    this.#game.edit(`${verb} ${this.#nameOf(node)}`, () => this.#game.tree[change](node));
    this.#redraw();
    this.goTo(change === 'remove' ? (node.parent ?? node) : node);
    if (change === 'remove') offerUndo(`${this.#nameOf(node)} is deleted.`);
  }

  /** Follows a change to the game that leaves the position on show as it is. */
  #changed() {
    this.#redraw();
    this.#showPlace();
    if (!this.#isLent) this.#comment();
  }

  #redraw() {
    this.#turnList.draw(this.#game.tree);
    this.#about.draw();
  }

  /** @param {GameNode} node */
  #nameOf(node) {
    return node.parent ? `${this.#game.tree.numberOf(node)} ${node.turn}` : 'The start';
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} work */
  #lend(work) {
    this.#isLent = true;
    this.#quieten();
    this.#table.guide(undefined);
    this.#table.suggest([]);
    this.#scoreBar.show(undefined);
    this.#activity.begin(work);
  }
}
