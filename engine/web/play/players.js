// Who plays each side, and how much time they have. Each seat stands at its own end of the pitch.

import { COLOR_NAMES, COLORS } from '../board/places.js';
import { html, select } from '../dom.js';
import { botName, playerName } from '../game/titles.js';
import { clockText } from './clock.js';
import { isElo } from './rating.js';

/**
 * @import { Color, Level } from '../engine/types.js'
 * @import { KeptGame } from '../game/kept.js'
 * @import { Clock } from './clock.js'
 */

const LOW_TIME_MS = 20_000;

/**
 * The options of a list of levels.
 * @param {Level[]} levels
 * @returns {[string, string][]}
 */
export function levelOptions(levels) {
  return levels.map(({ level, nickname }) => {
    const remark = level === levels.length ? 'full strength' : nickname;
    return [String(level), remark ? `${botName(level)} · ${remark}` : botName(level)];
  });
}

export class Players {
  #seats;

  /**
   * @param {KeptGame} game
   * @param {Level[]} levels
   * @param {(side: Color, level: number) => void} onLevel
   */
  constructor(game, levels, onLevel) {
    this.#seats = COLORS.map((side) => {
      const level = game.terms?.bots[side];
      const options = levelOptions(levels);
      if (level && isElo(level, levels)) options.unshift([String(level), botName(level)]);
      const choice = level ? select(options, String(level)) : undefined;
      choice?.setAttribute('aria-label', `${COLOR_NAMES[side]}’s level`);
      choice?.addEventListener('change', () => onLevel(side, Number(choice.value)));
      const name = choice ?? html('span', {}, playerName(game, side));
      name.classList.add('name');
      const time = html('span', { role: 'timer', 'aria-label': `${COLOR_NAMES[side]}’s clock` });
      const clock = game.terms?.clock ? [time] : [];
      const element = html('div', { class: `seat ${side}` }, name, ...clock);
      return { side, element, choice, time };
    });
    this.elements = this.#seats.map(({ element }) => element);
  }

  /** @param {Color | undefined} toPlay Undefined once the game is over. */
  showTurn(toPlay) {
    for (const { side, element, choice } of this.#seats) {
      element.classList.toggle('active', side === toPlay);
      if (choice) choice.disabled = !toPlay;
    }
  }

  /** @param {Clock} clock */
  showTimes(clock) {
    for (const { side, time } of this.#seats) {
      const left = clock.left(side);
      if (time.textContent !== clockText(left)) time.textContent = clockText(left);
      time.classList.toggle('low', left < LOW_TIME_MS);
    }
  }
}
