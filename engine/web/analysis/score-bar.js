// White's chances, as a bar beside the pitch.

import { html } from '../dom.js';
import { CERTAIN, scoreText } from '../engine/score.js';

/** @import { Evaluation } from '../engine/types.js' */

export class ScoreBar {
  element = html('div', {
    id: 'score-bar',
    role: 'meter',
    'aria-label': 'White’s chances',
    'aria-valuemax': CERTAIN,
    'aria-valuenow': CERTAIN / 2,
  });

  /** @param {Evaluation | undefined} score From White's side. Without one, the bar fades as it is. */
  show(score) {
    this.element.classList.toggle('unknown', !score);
    this.element.ariaValueText = score ? scoreText(score) : 'Not known';
    if (!score) return;
    this.element.ariaValueNow = String(score.chance);
    this.element.style.setProperty('--white-share', String(score.chance / CERTAIN));
  }
}
