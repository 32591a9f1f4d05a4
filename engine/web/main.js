// Starts the page.

import { byId } from './dom.js';
import { ignoreSecondClicks } from './double-click.js';
import { acceptPastesAndDrops } from './game/paste.js';
import { route } from './router.js';
import { applyTheme, themeChoice } from './theme.js';
import { undoButtons } from './undo.js';
import { VIEWS } from './views.js';

const menu = byId('menu', HTMLElement);
menu.append(themeChoice);
menu.addEventListener('click', ({ target }) => {
  if (target instanceof HTMLAnchorElement) menu.hidePopover();
});

byId('edits', HTMLElement).append(...undoButtons());

applyTheme();
ignoreSecondClicks();
acceptPastesAndDrops();
route(VIEWS);
