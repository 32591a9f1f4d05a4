// One task of a lesson, on the pitch.

import { Activity } from '../activity.js';
import { button } from '../dom.js';
import { ask } from '../engine/library.js';

/**
 * @import { Table } from '../board/table.js'
 * @import { Line, Step, Turn } from '../engine/types.js'
 * @import { Task } from './lessons.js'
 */

/**
 * Sets the task until it is done.
 * @param {Task} task
 * @param {{table: Table, line: Line, onDone: () => HTMLElement[]}} setting `onDone` gives the
 *   ways onward.
 * @param {AbortSignal} outer
 */
export function exercise(task, { table, line, onDone }, outer) {
  const activity = new Activity(outer);

  /** @param {{showsAnswer?: boolean}} [help] */
  function set({ showsAnswer = false } = {}) {
    activity.begin(async (signal) => {
      const answer =
        showsAnswer && (await ask({ ask: 'resolve', line, text: task.answer }, signal));
      await table.look(line, signal);
      table.highlight(task.targets ?? []);
      table.suggest(answer ? [{ steps: answer.steps, tone: 'best' }] : []);
      table.say(task.order, {
        detail: answer ? `Like this: ${table.describe(answer)}.` : task.teaching,
      });
      await judge(await table.askTurn(signal), signal);
    });
  }

  /**
   * @param {Turn} turn
   * @param {AbortSignal} signal
   */
  async function judge(turn, signal) {
    const after = await table.look({ ...line, turns: [turn.text] }, signal);
    const { aim } = task;
    const goal = after.turns.find((reply) => has(reply, { action: 'shot' }));
    if (aim === 'safety' ? !goal : aim.every((step) => has(turn, step))) {
      const detail = `In TMN, that turn is written ${turn.text}`;
      return table.say(after.ending ? 'Goal!' : 'Well done', {
        tone: 'good',
        detail,
        buttons: onDone(),
      });
    }
    if (goal) table.suggest([{ steps: goal.steps, tone: 'threat' }]);
    const detail = goal
      ? `Black scores: ${table.describe(goal)}.`
      : `That is legal, but not the task: ${table.describe(turn)}.`;
    const again = button({ class: 'primary' }, () => set(), 'Try again');
    table.say('Not quite', { tone: 'bad', detail, buttons: [again] });
  }

  table.tools.append(
    button({}, () => set({ showsAnswer: true }), 'Show me'),
    button({}, () => set(), 'Restart'),
  );
  set();
}

/**
 * Whether a step of the turn is all that `wanted` says.
 * @param {Turn} turn
 * @param {Partial<Step>} wanted
 */
function has({ steps }, wanted) {
  const names = /** @type {(keyof Step)[]} */ (Object.keys(wanted));
  return steps.some((step) => names.every((name) => step[name] === wanted[name]));
}
