// The Review panel of analysis. A review is written into the game, so it is kept and saved with it.

import { Activity } from '../activity.js';
import { button, html } from '../dom.js';
import { ask } from '../engine/library.js';
import { forWhite } from '../engine/score.js';
import { betterThan, isFaulted, verdictOf } from '../game/marks.js';
import { announce, inform } from '../notice.js';
import { answer, retry } from '../practice/retry.js';
import { counted } from '../wording.js';
import { graft, survivor } from './graft.js';
import { Graph } from './graph.js';
import { exerciseOf, mistakeRow, mistakesOf, ownMistakes, summary } from './mistakes.js';
import { forgetSecondOpinions } from './second-opinion.js';

/**
 * @import { Table } from '../board/table.js'
 * @import { Evaluation } from '../engine/types.js'
 * @import { GameNode } from '../game/node.js'
 * @import { KeptGame } from '../game/kept.js'
 */

/**
 * @typedef {object} Host What the panel needs of the analysis that it stands in.
 * @property {KeptGame} game
 * @property {Table} table
 * @property {AbortSignal} signal
 * @property {(node: GameNode) => void} goTo
 * @property {() => void} changed Draws the game again.
 * @property {(work: (signal: AbortSignal) => Promise<unknown>) => void} takeOver Lends the pitch.
 */

export class ReviewPanel {
  #host;
  #node;
  #activity;
  isRunning = false;
  /** Whether the review that is under way, or was stopped, is a deeper one. */
  #isDeeper = false;
  /** @type {Map<GameNode, Evaluation>} The scores of a review that is not whole. */
  #partial = new Map();
  /** @type {Map<GameNode, HTMLElement>} */
  #rows = new Map();
  /** What the rows were made from. Making them again would take the keyboard off its button. */
  #rowsDrawn = '';
  #action = button({}, () => (this.isRunning ? this.#cancel() : this.start()));
  #more = html(
    'div',
    { class: 'row' },
    button({ class: 'primary' }, () => this.#practise(), 'Practise'),
    button({}, () => this.start({ isDeeper: true }), 'Review deeper'),
  );
  #progress = html('progress', { 'aria-label': 'Turns reviewed' });
  #state = html('p', { class: 'muted state' });
  #graph = new Graph((depth) => this.#host.goTo(this.#host.game.tree.nodeAt(String(depth))));
  #chart = html('div', {}, this.#graph.element);
  #summary = html('div', { class: 'summary' });
  #list = html('ol', { class: 'mistakes' });
  element = html(
    'section',
    { class: 'card stack review', 'aria-label': 'Review' },
    html('div', { class: 'row title' }, html('h2', {}, 'Review'), this.#action),
    this.#chart,
    this.#progress,
    this.#state,
    this.#summary,
    this.#more,
    this.#list,
  );

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#node = host.game.tree.root;
    this.#activity = new Activity(host.signal);
  }

  /** @param {GameNode} node The one on show. */
  show(node) {
    this.#node = node;
    this.#draw();
  }

  start({ isDeeper = this.#isDeeper, thenPractise = false } = {}) {
    if (!this.#host.game.tree.root.next) return;
    this.isRunning = true;
    this.#isDeeper = isDeeper;
    this.#partial.clear();
    this.#draw();
    this.element.scrollIntoView({ block: 'nearest' });
    this.#activity.begin(async (signal) => {
      try {
        await this.#review(signal);
        if (thenPractise) this.#practise();
      } finally {
        if (!signal.aborted) this.#cancel();
      }
    });
  }

  #cancel() {
    this.#activity.stop();
    this.isRunning = false;
    this.#draw();
  }

  /** @param {AbortSignal} signal */
  async #review(signal) {
    const { changed, goTo } = this.#host;
    const { tree } = this.#host.game;
    for (;;) {
      const [data, turns] = [tree.toData(), tree.mainLine()];
      const asked = JSON.stringify(data);
      const { scores, game } = await ask(
        { ask: 'review', game: data, deeper: this.#isDeeper },
        signal,
      );
      this.#partial = new Map(
        scores.map((score, index) => [turns[turns.length - 1 - index], score]),
      );
      this.#draw();
      // The answer lacks whatever the user has added since the question.
      if (!game || JSON.stringify(tree.toData()) !== asked) continue;
      this.#partial.clear();
      this.#host.game.amend('Review the game', () => graft(tree, game));
      this.#isDeeper = false;
      forgetSecondOpinions();
      const standing = survivor(this.#node);
      if (standing !== this.#node) goTo(standing);
      changed();
      return announce(`The review is done: ${counted(mistakesOf(tree).length, 'mistake')}.`);
    }
  }

  #draw() {
    const { tree } = this.#host.game;
    const turns = tree.mainLine();
    const points = turns.map((node) => this.#pointOf(node));
    const isReviewed = tree.tags.has('WhiteSummary') && turns.every(({ score }) => score);
    this.element.hidden = turns.length === 0;
    this.#chart.hidden = !this.isRunning && points.every(({ chance }) => chance === undefined);
    this.#graph.draw(this.#startPoint(turns[0]), points, tree.firstPly);
    const fork = this.#node.path.find(({ startsVariation }) => startsVariation);
    this.#graph.mark((fork?.parent ?? this.#node).depth);
    this.#drawProgress(turns.length, isReviewed);
    this.#summary.hidden = !isReviewed;
    this.#more.hidden = !isReviewed || this.isRunning;
    this.#summary.replaceChildren(...summary(this.#host.game));
    this.#drawMistakes();
  }

  /**
   * The start is worth as much as its best turn.
   * @param {GameNode | undefined} first
   */
  #startPoint(first) {
    return first ? { chance: this.#pointOf(betterThan(first) ?? first).chance } : {};
  }

  /** @param {GameNode} node */
  #pointOf(node) {
    const score = this.#partial.get(node) ?? node.score;
    return {
      chance: score ? forWhite(score, this.#host.game.tree.moverOf(node)).chance : undefined,
      tone: isFaulted(node.marks) ? verdictOf(node.marks)?.tone : undefined,
    };
  }

  /**
   * @param {number} length
   * @param {boolean} isReviewed
   */
  #drawProgress(length, isReviewed) {
    const done = this.#partial.size;
    const count = `${done} of ${counted(length, 'turn')}`;
    const [action, state] = this.isRunning
      ? ['Cancel', `Reviewing: ${count}`]
      : done > 0
        ? ['Go on', `Stopped after ${count}.`]
        : [isReviewed ? 'Review again' : 'Review the game', ''];
    this.#action.textContent = action;
    this.#action.classList.toggle('primary', !this.isRunning && !isReviewed);
    this.#state.textContent = state;
    this.#state.hidden = !state;
    Object.assign(this.#progress, { hidden: !this.isRunning, max: length || 1, value: done });
  }

  #drawMistakes() {
    const { goTo } = this.#host;
    const { tree } = this.#host.game;
    const mistakes = mistakesOf(tree);
    const wanted = JSON.stringify(mistakes.map(({ marks, comments }) => [marks, comments]));
    const isSame = mistakes.every((node) => this.#rows.has(node)) && wanted === this.#rowsDrawn;
    if (!isSame) {
      const row = (/** @type {GameNode} */ node) =>
        mistakeRow(tree, node, {
          onShow: () => this.#onPitch(() => goTo(node)),
          onRetry: () => this.#retry(node),
        });
      this.#rows = new Map(mistakes.map((node) => [node, row(node)]));
      this.#rowsDrawn = wanted;
      this.#list.replaceChildren(...this.#rows.values());
    }
    this.#list.hidden = mistakes.length === 0;
    this.#markRow(this.#node);
  }

  /** @param {GameNode} current */
  #markRow(current) {
    for (const [node, row] of this.#rows) row.ariaCurrent = node === current ? 'true' : null;
  }

  #practise() {
    const [first] = ownMistakes(this.#host.game);
    if (first) this.#retry(first);
    else inform('The review finds no mistake of yours.');
  }

  /** @param {GameNode} mistake */
  #retry(mistake) {
    const { game, table, goTo, takeOver } = this.#host;
    const later = ownMistakes(game).find(({ depth }) => depth > mistake.depth);
    const next = later
      ? [button({ class: 'primary' }, () => this.#retry(later), 'Next mistake')]
      : [];
    const onward = [...next, button({}, () => goTo(mistake), 'Back to the game')];
    const exercise = exerciseOf(game.tree, mistake);
    const showAnswer = () => takeOver((signal) => answer(table, exercise, onward, signal));
    this.#onPitch(() => goTo(mistake.parent ?? mistake));
    this.#markRow(mistake);
    takeOver((signal) => {
      // The list of turns would give the answer away.
      table.side.classList.add('veiled');
      signal.addEventListener('abort', () => table.side.classList.remove('veiled'));
      return retry({ table, exercise, showAnswer, onward }, signal);
    });
  }

  /**
   * On a small screen the panel lies below the pitch, which must come back into view.
   * @param {() => void} change
   */
  #onPitch(change) {
    change();
    scrollTo(0, 0);
  }
}
