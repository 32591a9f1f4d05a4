// The first thing that a newcomer reads.

import { html, iconButton } from '../dom.js';
import { href } from '../router.js';
import { changeSettings, settings } from '../store/settings.js';

const AIM =
  'Taka is football on a board. Each turn, move a piece, or pass, dribble or shoot with one ' +
  'that has a ball. The first goal wins.';

/** The card, until the user has closed it. */
export function welcome() {
  if (settings().isWelcomed) return [];
  const close = iconButton('close', 'Close the welcome', () => {
    changeSettings({ isWelcomed: true });
    card.remove();
  });
  const card = html(
    'section',
    { class: 'card stack welcome' },
    html('h2', {}, 'New to Taka?'),
    html('p', {}, AIM),
    html('a', { class: 'button primary', href: href('learn') }, 'Learn by playing'),
    close,
  );
  return [card];
}
