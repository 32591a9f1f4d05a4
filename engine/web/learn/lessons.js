// The lessons. The library says which turns are legal and what they do; a task only names its aim.

import { keepStorage } from '../store/persistence.js';
import { store } from '../store/store.js';
import { BALL_LESSONS } from './ball-lessons.js';
import { CONTEST_LESSONS } from './contest-lessons.js';

/** @import { Spot, Step } from '../engine/types.js' */

/**
 * @typedef {object} Task
 * @property {string} start
 * @property {string} order What to do.
 * @property {string} teaching The rule that it shows.
 * @property {Partial<Step>[] | 'safety'} aim Steps that the turn must have, or leaving no shot.
 * @property {string} answer A turn that does it.
 * @property {Spot[]} [targets]
 *
 * @typedef {object} Lesson
 * @property {string} name As the address has it.
 * @property {string} title
 * @property {string} summary
 * @property {number} lowestRow Of the part of the first task's pitch that stands for the lesson.
 * @property {Task[]} tasks
 */

export const LESSONS = [...BALL_LESSONS, ...CONTEST_LESSONS];

/**
 * @param {Lesson} lesson
 * @param {Task} task
 */
export function isDone(lesson, task) {
  return store.read(keyOf(lesson, task)) === true;
}

/**
 * @param {Lesson} lesson
 * @param {Task} task
 */
export function markDone(lesson, task) {
  store.write(keyOf(lesson, task), true);
  keepStorage();
}

/** @param {Lesson} lesson */
export function isLearnt(lesson) {
  return lesson.tasks.every((task) => isDone(lesson, task));
}

/**
 * @param {Lesson} lesson
 * @param {Task} task
 */
function keyOf({ name, tasks }, task) {
  return `lesson:${name}:${tasks.indexOf(task) + 1}`;
}
