// Who plays each side, and how much time they have.

import { COLOR_NAMES, COLORS } from '../board/places.js';
import { html } from '../dom.js';
import { clockText } from './clock.js';

/**
 * @import { Color, Level } from '../engine/types.js'
 * @import { Terms } from '../game/kept.js'
 */

const LOW_TIME_MS = 20_000;

/**
 * @param {number} level
 * @param {Level[]} levels
 */
export function botName(level, levels) {
  const remark = level === levels.length ? 'full strength' : levels[level - 1]?.nickname;
  return remark ? `Bot ${level} · ${remark}` : `Bot ${level}`;
}

export class Players {
  #seats;

  /**
   * @param {Terms} terms
   * @param {Level[]} levels
   */
  constructor({ bots, clock }, levels) {
    this.#seats = COLORS.map((color) => {
      const level = bots[color];
      const person = bots.white || bots.black ? 'You' : COLOR_NAMES[color];
      const name = html('span', { class: 'name' }, level ? botName(level, levels) : person);
      const time = html('span', { role: 'timer', 'aria-label': `${COLOR_NAMES[color]}’s clock` });
      const element = html('div', { class: `seat ${color}` }, name, ...(clock ? [time] : []));
      return { color, element, time };
    });
    const kind = clock ? 'players timed' : 'players';
    this.element = html('div', { class: kind }, ...this.#seats.map(({ element }) => element));
  }

  /** @param {Color | undefined} side The side to play, if the game goes on. */
  showTurn(side) {
    for (const { color, element } of this.#seats)
      element.classList.toggle('active', color === side);
  }

  /** @param {Record<Color, number>} left */
  showTimes(left) {
    for (const { color, time } of this.#seats) {
      time.textContent = clockText(left[color]);
      time.classList.toggle('low', left[color] < LOW_TIME_MS);
    }
  }
}
