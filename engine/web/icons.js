// The outlines of the icons, on a grid of 24 by 24.

export const ICONS = {
  first: 'M6 5v14M18 6l-7 6 7 6',
  previous: 'M15 6l-7 6 7 6',
  next: 'M9 6l7 6-7 6',
  last: 'M18 5v14M6 6l7 6-7 6',
  flip: 'M8 19V5L4 9m4-4 4 4m4-4v14l-4-4m4 4 4-4',
  close: 'M6 6l12 12M18 6 6 18',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5',
  save: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
};
