// Analysis and replay: `#analyse/ID?at=PLACE`, `#analyse` for the latest, or `#analyse/new`.

import { Activity } from '../activity.js';
import { Explorer } from '../archives/explorer.js';
import { Table } from '../board/table.js';
import { catalogue } from '../engine/library.js';
import { KeptGame } from '../game/kept.js';
import { treeOf } from '../game/open.js';
import { rulesCard } from '../game/rule-set.js';
import { TurnList } from '../game/turn-list.js';
import { inform } from '../notice.js';
import { ReviewPanel } from '../review/panel.js';
import { href, note, refresh } from '../router.js';
import { store } from '../store/store.js';
import { aboutCard } from './about.js';
import { BestLines } from './best-lines.js';
import { Notes } from './notes.js';
import { ScoreBar } from './score-bar.js';
import { engineTrails, scoreAt, tellStanding } from './standing.js';
import { stepper } from './stepper.js';

/**
 * @import { Trail } from '../board/arrows.js'
 * @import { Info } from '../engine/client.js'
 * @import { GameNode } from '../game/tree.js'
 * @import { Visit } from '../router.js'
 */

const LATEST = 'latest-analysis';

/** @param {Visit} visit */
export async function show(visit) {
  const { path, query, signal } = visit;
  const game = await gameNamed(path[0], signal);
  const { at, nearSide } = game.place;
  const table = new Table(visit, { title: 'Analysis', nearSide });
  table.onFlip = (side) => game.remember({ nearSide: side });
  KeptGame.watch(game.id, refresh, signal);
  const analysis = new Analysis(game, table, signal);
  analysis.goTo(game.tree.nodeAt(query.get('at') ?? at ?? ''));
  if (query.has('review')) analysis.review.start();
  table.extra.append(...(await rulesCard(game.tree.rules, signal)));
}

/**
 * @param {string | undefined} id
 * @param {AbortSignal} signal
 */
async function gameNamed(id, signal) {
  if (id && id !== 'new') return KeptGame.open(id);
  const latest = id ? undefined : KeptGame.find(store.read(LATEST));
  if (latest) return latest;
  const { start, rules } = await catalogue();
  return KeptGame.create({ tree: await treeOf({ start, rules, turns: [] }, signal) });
}

class Analysis {
  #game;
  #table;
  #node;
  #activity;
  #commenting;
  #showSteps;
  #explorer;
  #withdrawUndo = () => {};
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
      this.#showOpinions();
    },
    onPick: (turns) => this.#play(turns),
  });
  #notes = new Notes({
    onNotes: () => this.#changed(),
    promote: () => this.#reshape('promoted', (node) => this.#game.tree.promote(node)),
    makeMainLine: () =>
      this.#reshape('now the main line', (node) => this.#game.tree.makeMainLine(node)),
    remove: () => this.#reshape('deleted', (node) => this.#remove(node)),
  });

  /**
   * @param {KeptGame} game
   * @param {Table} table
   * @param {AbortSignal} signal
   */
  constructor(game, table, signal) {
    const { tree } = game;
    this.#game = game;
    this.#table = table;
    this.#node = tree.root;
    this.#activity = new Activity(signal);
    this.#commenting = new Activity(signal);
    const goTo = (/** @type {GameNode} */ node) => this.goTo(node);
    this.#showSteps = stepper(table, () => this.#node, goTo);
    this.review = new ReviewPanel({
      tree,
      table,
      signal,
      goTo,
      changed: () => this.#changed(),
      takeOver: (work) => this.#lend(work),
    });
    this.#explorer = new Explorer((turn) => this.#play([turn]), signal);
    const here = () => ({ node: this.#node, position: table.scene?.text ?? tree.start });
    table.stage.prepend(this.#scoreBar.element);
    table.side.append(this.#bestLines.element, this.#turnList.element);
    table.extra.append(
      this.#explorer.element,
      this.review.element,
      this.#notes.element,
      aboutCard(game, here),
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
      const { ending, side } = await this.#table.look(line, signal);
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
    const { id, tree } = this.#game;
    const node = this.#node;
    const at = tree.placeOf(node);
    note(href('analyse', [id], { at }));
    this.#game.remember({ at });
    store.write(LATEST, id);
    this.#turnList.select(node);
    this.#notes.show(node, node.parent ? `${tree.numberOf(node)} ${node.turn}` : 'The start');
    this.#showSteps();
    this.review.show(node);
  }

  #comment() {
    this.#commenting.begin(async (signal) => {
      this.#betterTrails = await tellStanding(this.#table, this.#game.tree, this.#node, signal);
      this.#showOpinions();
    });
  }

  #showOpinions() {
    const { scene } = this.#table;
    if (!scene || this.#isLent) return;
    this.#table.suggest([...this.#betterTrails, ...engineTrails(scene, this.#lines)]);
    this.#scoreBar.show(scoreAt(this.#game.tree, this.#node, scene, this.#lines[0]));
  }

  /** @param {string[]} turns */
  #play(turns) {
    const { tree } = this.#game;
    let node = this.#node;
    let isNew = false;
    for (const turn of turns) {
      isNew ||= node.children.every((child) => child.turn !== turn);
      node = tree.add(node, turn);
    }
    if (isNew) this.#save();
    this.goTo(node);
  }

  #save() {
    // Going back to before a later change would lose that one.
    this.#withdrawUndo();
    this.#game.save();
    this.#turnList.draw(this.#game.tree);
  }

  /** Follows a change to the tree that leaves the position on show as it is. */
  #changed() {
    this.#save();
    this.#showPlace();
    if (!this.#isLent) this.#comment();
  }

  /**
   * @param {string} fate What becomes of the line.
   * @param {(node: GameNode) => void} change
   */
  #reshape(fate, change) {
    const game = this.#game;
    const node = this.#node;
    const [data, at] = [game.tree.toData(), game.tree.placeOf(node)];
    change(node);
    this.#save();
    this.goTo(this.#node);
    const run = () => {
      game.restore(data);
      note(href('analyse', [game.id], { at }));
      refresh();
    };
    this.#withdrawUndo = inform(`${game.tree.numberOf(node)} ${node.turn} is ${fate}.`, {
      label: 'Undo',
      run,
    });
  }

  /** @param {GameNode} node */
  #remove(node) {
    this.#node = node.parent ?? node;
    this.#game.tree.remove(node);
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} work */
  #lend(work) {
    this.#isLent = true;
    this.#quieten();
    this.#table.suggest([]);
    this.#scoreBar.show(undefined);
    this.#activity.begin(work);
  }
}
