// Starts the page.

import { byId } from './dom.js';
import { acceptPastesAndDrops } from './game/paste.js';
import { route } from './router.js';
import { themeChoice } from './theme.js';
import { VIEWS } from './views.js';

const menu = byId('menu', HTMLElement);
menu.append(themeChoice());
menu.addEventListener('click', ({ target }) => {
  if (target instanceof HTMLAnchorElement) menu.hidePopover();
});

acceptPastesAndDrops();
route(VIEWS);
