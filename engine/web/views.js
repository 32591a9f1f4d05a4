// The views, by the names that they have in the address.

import { show as analyse } from './analysis/view.js';
import { show as games } from './game/list.js';
import { show as open } from './game/paste.js';
import { show as newGame } from './play/new-game.js';
import { show as play } from './play/view.js';

export const VIEWS = {
  analyse,
  games,
  new: newGame,
  open,
  play,
};
