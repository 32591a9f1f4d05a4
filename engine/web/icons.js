// The outlines of the icons, on a grid of 24 by 24.

export const ICONS = {
  first: 'M6 5v14M18 6l-7 6 7 6',
  previous: 'M15 6l-7 6 7 6',
  next: 'M9 6l7 6-7 6',
  last: 'M18 5v14M6 6l7 6-7 6',
  flip: 'M8 19V5L4 9m4-4 4 4m4-4v14l-4-4m4 4 4-4',
  close: 'M6 6l12 12M18 6 6 18',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  takeBack: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  pause: 'M8 5v14M16 5v14',
  resume: 'M7 5v14l12-7z',
  flag: 'M6 21V4h13l-3 4.5 3 4.5H6',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  save: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
};
