// The card that edits the turn on show: its mark, its comment, and its place among the lines.

import { button, html } from '../dom.js';
import { textOf, withText } from '../game/comments.js';
import { VERDICTS } from '../game/marks.js';

/** @import { GameNode } from '../game/node.js' */

/**
 * @typedef {object} Editor
 * @property {(sign: string) => void} mark
 * @property {(comments: string[]) => void} comment
 * @property {() => void} promote
 * @property {() => void} makeMainLine
 * @property {() => void} remove
 */

export class Notes {
  #title = html('h2', { class: 'mono' });
  #comment = html('textarea', { rows: 2, 'aria-label': 'Comment', placeholder: 'Comment' });
  #marks = VERDICTS.map(({ sign, words, tone }) =>
    button(
      { class: `mark-${tone}`, 'aria-label': words, title: words },
      () => this.#editor.mark(sign),
      sign,
    ),
  );
  #variationButtons;
  #turnButtons;
  #editor;
  /** @type {GameNode | undefined} */
  #node;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#variationButtons = [
      button({ title: 'Move this variation up a level' }, editor.promote, 'Promote'),
      button({}, editor.makeMainLine, 'Make main line'),
    ];
    const remove = button({ title: 'Delete this turn and all after it' }, editor.remove, 'Delete');
    this.#turnButtons = [...this.#marks, remove];
    this.#comment.addEventListener('input', () =>
      editor.comment(withText(this.#node?.comments ?? [], this.#comment.value)),
    );
    this.element = html(
      'section',
      { class: 'card stack notes', 'aria-label': 'Notes on this turn' },
      this.#title,
      html('div', { class: 'row spread' }, ...this.#marks),
      this.#comment,
      html('div', { class: 'row spread' }, ...this.#variationButtons, remove),
    );
  }

  /**
   * @param {GameNode} node
   * @param {string} title
   */
  show(node, title) {
    const isBeingTyped = node === this.#node && document.activeElement === this.#comment;
    if (!isBeingTyped) this.#comment.value = textOf(node.comments);
    this.#node = node;
    this.#title.textContent = title;
    const isInVariation = node.path.some(({ startsVariation }) => startsVariation);
    for (const each of this.#variationButtons) each.disabled = !isInVariation;
    for (const each of this.#turnButtons) each.disabled = !node.parent;
    for (const each of this.#marks)
      each.ariaPressed = String(node.marks.includes(each.textContent ?? ''));
  }
}
