// Practice: `#practice` goes through the kept mistakes that are due, and `#practice/all` through
// the others too.

import { Activity, alongside } from '../activity.js';
import { Table } from '../board/table.js';
import { button, html } from '../dom.js';
import { openLine } from '../game/open.js';
import { href, refresh } from '../router.js';
import { counted } from '../wording.js';
import { isDue, keptExercises } from './exercises.js';
import { answer, retry } from './retry.js';

/** @import { Visit } from '../router.js' */

/** @param {Visit} visit */
export function show(visit) {
  const exercises = keptExercises().filter((each) => visit.path[0] === 'all' || isDue(each));
  if (exercises.length === 0) return visit.main.append(nothingDue());
  const table = new Table(visit, { title: 'Practice' });
  const [activity, count] = [new Activity(visit.signal), html('p', { class: 'card' })];
  let index = -1;
  const next = () => {
    const exercise = exercises[++index];
    if (!exercise) return visit.path[0] ? void (location.hash = href('practice')) : refresh();
    count.textContent = `Your mistakes: ${index + 1} of ${exercises.length}`;
    const onward = [button({ class: 'primary' }, next, 'Next mistake')];
    const showAnswer = () => activity.begin((signal) => answer(table, exercise, onward, signal));
    activity.begin(async (signal) => {
      table.viewFrom((await table.look(exercise.line, signal)).side);
      await retry({ table, exercise, showAnswer, onward }, signal);
    });
  };
  const analyse = () => alongside(openLine(exercises[index].line, 'A mistake of yours'));
  table.tools.append(button({}, analyse, 'Analyse'), button({}, next, 'Skip'));
  table.side.append(count);
  next();
}

/** A link for other views, if any mistake is due. */
export function practiceReminder() {
  const { length } = keptExercises().filter(isDue);
  const words = `Retry ${counted(length, 'mistake')} of yours`;
  return length > 0 ? [html('a', { class: 'button', href: href('practice') }, words)] : [];
}

function nothingDue() {
  const { length } = keptExercises();
  const early = html('a', { href: href('practice', ['all']) }, 'Retry now');
  return html(
    'div',
    { class: 'sheet narrow' },
    html('h1', {}, 'Practice'),
    html(
      'p',
      {},
      'No mistake is due today. After a game, press Practise: the mistakes that you do not put right come back here on another day.',
    ),
    length > 0 ? html('p', {}, `Kept for another day: ${counted(length, 'mistake')}. `, early) : '',
  );
}
