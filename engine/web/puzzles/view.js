// Puzzles: `#puzzles/N`, or `#puzzles` for the one to go on with.

import { alongside } from '../activity.js';
import { Table } from '../board/table.js';
import { button, html } from '../dom.js';
import { ask } from '../engine/library.js';
import { openLine } from '../game/open.js';
import { practiceReminder } from '../practice/view.js';
import { go, href, note } from '../router.js';
import { Attempt } from './attempt.js';
import { ownPuzzles, withoutRepeats } from './own.js';
import { progress } from './progress.js';
import { PuzzleSet } from './set.js';

/**
 * @import { Puzzle } from '../engine/types.js'
 * @import { Visit } from '../router.js'
 */

/** @type {Puzzle[] | undefined} */
let shipped;

/** @param {Visit} visit */
export async function show(visit) {
  const { path, signal } = visit;
  shipped ??= await ask({ ask: 'puzzles' }, signal);
  const puzzles = withoutRepeats(shipped, ownPuzzles());
  const latest = puzzles.findIndex(({ start }) => start === progress.latest);
  const number = path[0] ? Number(path[0]) : firstUnsolved(puzzles, Math.max(0, latest));
  const puzzle = puzzles[number - 1];
  if (!puzzle) throw new Error(`the puzzles go from 1 to ${puzzles.length}`);
  progress.latest = puzzle.start;
  note(href('puzzles', [number]));

  const table = new Table(visit, { title: 'Puzzles', nearSide: puzzle.side });
  const set = new PuzzleSet(puzzles, puzzle);
  const next = () => href('puzzles', [firstUnsolved(puzzles, number % puzzles.length)]);
  const onSolved = () => {
    set.draw();
    return next();
  };
  const attempt = new Attempt(puzzle, table, onSolved, signal);
  const analyse = () => alongside(openLine(attempt.line, `Puzzle ${number}`));
  table.tools.append(
    attempt.hintButton,
    button({}, () => attempt.restart(), 'Restart'),
    button({}, analyse, 'Analyse'),
    button({}, () => go(next()), 'Skip'),
  );
  table.side.append(...practiceReminder(), aboutCard(puzzle, number), set.element);
  set.draw();
  progress.watch(() => set.draw(), signal);
}

/**
 * The number of the first puzzle still to solve, going round from an index.
 * @param {Puzzle[]} puzzles
 * @param {number} from
 */
function firstUnsolved(puzzles, from) {
  const solved = progress.solved();
  const inTurn = [...puzzles.slice(from), ...puzzles.slice(0, from)];
  return puzzles.indexOf(inTurn.find(({ start }) => !solved.has(start)) ?? inTurn[0]) + 1;
}

/**
 * The themes are folded away, as they hint at the answer.
 * @param {Puzzle} puzzle
 * @param {number} number
 */
function aboutCard({ goal_in, difficulty, themes }, number) {
  const chips = themes.map((theme) => html('span', { class: 'chip' }, theme));
  const facts = [difficulty, `goal in ${goal_in}, whatever the defence`].filter(Boolean);
  return html(
    'details',
    { class: 'card puzzle' },
    html('summary', {}, `Puzzle ${number} `, html('span', { class: 'muted' }, facts.join(' · '))),
    html('p', { class: 'row' }, 'Themes:', ...chips),
  );
}
