// The views, by the names that they have in the address.

import { show as analyse } from './analysis/view.js';
import { show as archives } from './archives/view.js';
import { show as editor } from './editor/view.js';
import { show as games } from './game/list.js';
import { show as open } from './game/paste.js';
import { show as tmn } from './learn/notation.js';
import { show as rules } from './learn/rules.js';
import { show as learn } from './learn/view.js';
import { show as newGame } from './play/new-game.js';
import { show as play } from './play/view.js';
import { show as practice } from './practice/view.js';
import { show as puzzles } from './puzzles/view.js';

export const VIEWS = {
  analyse,
  archives,
  editor,
  games,
  learn,
  new: newGame,
  open,
  play,
  practice,
  puzzles,
  rules,
  tmn,
};
