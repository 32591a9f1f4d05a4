// The first thing that a newcomer reads. It stands in the prompt, which every screen shows.

import { html, iconButton } from '../dom.js';
import { isLearnt, LESSONS } from '../learn/lessons.js';
import { href } from '../router.js';
import { changeSettings, settings } from '../store/settings.js';

/** @import { Remarks } from '../board/prompt.js' */

const AIM =
  'Taka is football on a board. Move a piece, or pass, dribble or shoot with one that has a ' +
  'ball. The first goal wins.';

/**
 * @param {() => void} onClose
 * @returns {Remarks} None once the user has closed it, or has done every lesson.
 */
export function welcome(onClose) {
  if (settings().isWelcomed || LESSONS.every(isLearnt)) return {};
  const close = iconButton('close', 'Close the welcome', () => {
    changeSettings({ isWelcomed: true });
    onClose();
  });
  const learn = html('a', { class: 'button primary', href: href('learn') }, 'Learn by playing');
  return { detail: AIM, buttons: [learn, close] };
}
