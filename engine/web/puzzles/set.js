// The card with all the puzzles, by difficulty, and the ways to carry progress elsewhere.

import { button, download, html, reveal } from '../dom.js';
import { fileButton } from '../file-button.js';
import { inform } from '../notice.js';
import { go, href } from '../router.js';
import { offerUndo } from '../undo.js';
import { counted } from '../wording.js';
import { addPuzzles, ownPuzzles, removePuzzles } from './own.js';
import { progress } from './progress.js';

/** @import { Puzzle } from '../engine/types.js' */

export class PuzzleSet {
  #puzzles;
  #current;
  #count = html('span', { class: 'muted count' });
  #groups = html('div', { class: 'groups' });
  element = html(
    'section',
    { class: 'card stack puzzle-set' },
    html('div', { class: 'row title' }, html('h2', {}, 'All puzzles'), this.#count),
    this.#groups,
    html(
      'div',
      { class: 'row' },
      button({}, () => download('taka-puzzles.json', progress.toFile()), 'Export progress'),
      fileButton('Import progress', (files) => this.#import(files)),
      fileButton('Open your puzzles', openOwn),
      ownPuzzles().length > 0 ? button({}, removeOwn, 'Remove your puzzles') : '',
    ),
  );

  /**
   * @param {Puzzle[]} puzzles
   * @param {Puzzle} current
   */
  constructor(puzzles, current) {
    this.#puzzles = puzzles;
    this.#current = current;
  }

  draw() {
    const solved = progress.solved();
    const puzzles = this.#puzzles;
    const done = puzzles.filter(({ start }) => solved.has(start));
    this.#count.textContent = `${done.length} of ${puzzles.length} solved`;
    const groups = [...new Set(puzzles.map(({ difficulty }) => difficulty))].flatMap((name) => {
      const own = puzzles.filter(({ difficulty }) => difficulty === name);
      const links = own.map((puzzle) => this.#link(puzzle, solved.has(puzzle.start)));
      return [html('h3', {}, name || 'unrated'), html('div', { class: 'numbers' }, ...links)];
    });
    this.#groups.replaceChildren(...groups);
    const here = this.#groups.querySelector('[aria-current]');
    if (here) reveal(this.#groups, here);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {boolean} isSolved
   */
  #link(puzzle, isSolved) {
    const number = this.#puzzles.indexOf(puzzle) + 1;
    const link = html('a', { href: href('puzzles', [number]) }, String(number));
    link.classList.toggle('solved', isSolved);
    link.ariaLabel = `Puzzle ${number}${isSolved ? ', solved' : ''}`;
    link.ariaCurrent = puzzle === this.#current ? 'page' : null;
    // Two hundred stops would bury the buttons after them.
    link.tabIndex = Math.abs(number - 1 - this.#puzzles.indexOf(this.#current)) <= 1 ? 0 : -1;
    return link;
  }

  /**
   * Adds to what is solved here, and takes nothing away.
   * @param {File[]} files
   */
  async #import(files) {
    for (const file of files) {
      const solved = progress.readFile(await file.text());
      if (!solved) throw new Error(`“${file.name}” is not a file of puzzle progress`);
      const known = this.#puzzles.filter(({ start }) => solved.includes(start));
      for (const { start } of known) progress.markSolved(start);
      this.draw();
      inform(`Imported ${counted(known.length, 'solved puzzle')}.`);
    }
  }
}

/** @param {File[]} files */
async function openOwn(files) {
  const found = await addPuzzles(files);
  progress.latest = found[0].start;
  go(href('puzzles'));
  inform(`Opened ${counted(found.length, 'puzzle')} of yours.`);
}

function removeOwn() {
  removePuzzles();
  go(href('puzzles'));
  offerUndo('Your puzzles are removed.');
}
