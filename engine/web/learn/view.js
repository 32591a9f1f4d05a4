// Learn: `#learn` for the lessons, and `#learn/NAME/N` for a task.

import { Table } from '../board/table.js';
import { html } from '../dom.js';
import { href } from '../router.js';
import { Diagram, standardLine } from './diagram.js';
import { exercise } from './exercise.js';
import { isDone, isLearnt, LESSONS, markDone } from './lessons.js';

/**
 * @import { Visit } from '../router.js'
 * @import { Lesson } from './lessons.js'
 */

const ROWS_PICTURED = 6;
const AIM =
  'Taka is football on a board, with eleven pieces a side and two balls. The sides take turns, ' +
  'and the first goal wins. Each lesson takes a minute.';

/** @param {Visit} visit */
export function show(visit) {
  return visit.path[0] ? showTask(visit) : showLessons(visit);
}

/** @param {Visit} visit */
async function showLessons({ main, signal }) {
  const learnt = LESSONS.filter(isLearnt).length;
  const next = LESSONS.find((lesson) => !isLearnt(lesson));
  const hasBegun = LESSONS.some((lesson) => lesson.tasks.some((task) => isDone(lesson, task)));
  const onward = next
    ? link(addressOf(next), hasBegun ? 'Go on' : 'Start', 'primary')
    : link(href('new'), 'Play a game', 'primary');
  const diagrams = LESSONS.map(
    ({ lowestRow }) => new Diagram([lowestRow, lowestRow + ROWS_PICTURED - 1]),
  );
  const count = html(
    'span',
    { class: 'muted count' },
    `${learnt} of ${LESSONS.length} lessons done`,
  );
  main.append(
    html(
      'div',
      { class: 'sheet' },
      html('h1', {}, 'Learn Taka'),
      html('p', { class: 'lead' }, AIM),
      html('div', { class: 'row' }, onward, link(href('rules'), 'Read the rules'), count),
      html(
        'ol',
        { class: 'lessons' },
        ...LESSONS.map((lesson, index) => card(lesson, diagrams[index])),
      ),
    ),
  );
  const pictures = LESSONS.map(({ name, tasks: [{ start, answer }] }, index) =>
    diagrams[index].show({ start, turn: answer, offside: name === 'offside' }, signal),
  );
  await Promise.all(pictures);
}

/**
 * @param {Lesson} lesson
 * @param {Diagram} diagram
 */
function card(lesson, { element }) {
  element.ariaHidden = 'true';
  const words = [html('h2', {}, lesson.title), html('p', { class: 'muted' }, lesson.summary)];
  const badge = isLearnt(lesson) ? [html('span', { class: 'chip done' }, '✓ Done')] : [];
  return html(
    'li',
    {},
    html('a', { class: 'card', href: addressOf(lesson) }, element, ...words, ...badge),
  );
}

/** @param {Visit} visit */
async function showTask(visit) {
  const [name, number = '1'] = visit.path;
  const lesson = LESSONS.find((each) => each.name === name);
  const task = lesson?.tasks[Number(number) - 1];
  if (!lesson || !task) throw new Error('there is no such lesson');
  const line = await standardLine(task.start);
  const table = new Table(visit, { title: `Lesson: ${lesson.title}` });
  if (name === 'offside') table.force({ offside: true });
  if (task.aim === 'safety') table.force({ threats: true });
  const drawContents = () => table.side.replaceChildren(contents(lesson, Number(number)));
  const onDone = () => {
    markDone(lesson, task);
    drawContents();
    return waysOnward(lesson, Number(number));
  };
  drawContents();
  exercise(task, { table, line, onDone }, visit.signal);
  table.tools.append(link(href('learn'), 'All lessons'));
}

/**
 * @param {Lesson} lesson
 * @param {number} number Of the task that is done.
 */
function waysOnward(lesson, number) {
  if (number < lesson.tasks.length)
    return [link(href('learn', [lesson.name, number + 1]), 'Next', 'primary')];
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  if (next) return [link(href('learn', [next.name, 1]), `Next: ${next.title}`, 'primary')];
  return [link(href('new'), 'Play a game', 'primary'), link(href('puzzles'), 'Solve puzzles')];
}

/**
 * Every lesson, with a dot for each of its tasks.
 * @param {Lesson} current
 * @param {number} number
 */
function contents(current, number) {
  const rows = LESSONS.map((lesson) => {
    const dots = lesson.tasks.map((task, index) => {
      const dot = html('a', { class: 'dot', href: href('learn', [lesson.name, index + 1]) });
      const done = isDone(lesson, task);
      dot.classList.toggle('done', done);
      dot.ariaLabel = dot.title = `${task.order}${done ? ' (done)' : ''}`;
      dot.ariaCurrent = lesson === current && index + 1 === number ? 'step' : null;
      return dot;
    });
    return html('li', {}, html('a', { href: addressOf(lesson) }, lesson.title), ...dots);
  });
  return html('nav', { class: 'card contents', 'aria-label': 'Lessons' }, html('ol', {}, ...rows));
}

/**
 * Leads to the lesson's first task that is still to do.
 * @param {Lesson} lesson
 */
function addressOf(lesson) {
  const index = lesson.tasks.findIndex((task) => !isDone(lesson, task));
  return href('learn', [lesson.name, Math.max(0, index) + 1]);
}

/**
 * @param {string} address
 * @param {string} words
 * @param {string} [kind]
 */
function link(address, words, kind = '') {
  return html('a', { class: `button ${kind}`, href: address }, words);
}
