// A key to TMN, the notation of turns: `#tmn`.

import { Activity } from '../activity.js';
import { turnWords } from '../board/words.js';
import { button, html } from '../dom.js';
import { sentence } from '../notice.js';
import { Diagram } from './diagram.js';

/** @import { Visit } from '../router.js' */

/** A position in which every example is legal. */
const STAGE = '10/10/10/2P7/10/5p4/4P5/10/3P2P3/10/1p4P3/8p1/10/10 w f6:s,g9:s';
const GOALIE_OUT = '10/4G5/10/2P7/10/5p4/4P5/10/3P2P3/10/1p4P3/8p1/10/10 w f6:s,g9:s';
const IN_RANGE = '10/10/10/2P7/10/5p4/4P5/10/3P2P3/10/1p4P3/8p1/10/10 w f6:s,g11:s';

/** @type {[sign: string, meaning: string, example: string, start?: string][]} */
const STEPS = [
  ['-', 'Move', 'c4-c7'],
  ['~', 'Dribble', 'g9~h10:s'],
  [':', 'Face n, s, e or w', 'g9:w'],
  ['>', 'Pass', 'g9>d9:s'],
  ['*', 'Pass into space', 'g9*j12'],
  ['#', 'Shot, and goal', 'g11*d14#', IN_RANGE],
  ['@', 'The goalie comes out', 'Gw@e2'],
  ['^', 'The goalie returns', 'Gw^', GOALIE_OUT],
  [',', 'Then, as in a one-two', 'g9>g11,g11*j8'],
  ['<-', 'Collect', 'g9*c9,d9<-c9:s'],
  ['x', 'Tackle', 'e7xf6,f6~g7:s'],
];

const AROUND_TURNS = [
  ['1. e3-e5 d10-d8', 'A move: its number, White’s turn, and Black’s'],
  ['! !! !?', 'Good, brilliant, interesting'],
  ['?! ? ??', 'Dubious, a mistake, a blunder'],
  ['{words}', 'A comment'],
  ['(1. e3-e4)', 'A variation, in place of the turn before it'],
  ['[White "Ann"]', 'A tag, above the turns'],
  ['1-0 0-1 1/2-1/2 *', 'White won, Black won, a draw, unfinished'],
  ['+0.40 −#2', 'Scores on this page: White is a little better; Black forces a goal in 2'],
];

const INTRODUCTION =
  'Taka Match Notation names a square by its column, a to j, and its row, 1 to 14 from White’s ' +
  'goal. A step is a square, a sign and a square, and a turn is one step or two. Choose an ' +
  'example to see it.';

/** @param {Visit} visit */
export function show({ main, signal }) {
  const activity = new Activity(signal);
  const diagram = new Diagram();
  const caption = html('figcaption', { class: 'muted', 'aria-live': 'polite' });
  const examples = STEPS.map(([, , turn, start = STAGE]) => {
    const choose = () =>
      activity.begin(async (whileChosen) => {
        const drawn = await diagram.show({ start, turn }, whileChosen);
        for (const each of examples) each.ariaPressed = String(each.textContent === turn);
        caption.textContent = drawn ? sentence(turnWords(drawn, diagram.pitch.geometry)) : '';
      });
    return button({ class: 'mono' }, choose, turn);
  });
  const steps = STEPS.map(([sign, meaning], index) => [code(sign), meaning, examples[index]]);
  const others = AROUND_TURNS.map(([text, meaning]) => [code(text), meaning]);
  main.append(
    html(
      'div',
      { class: 'sheet' },
      html('h1', {}, 'A key to TMN'),
      html('p', { class: 'lead' }, INTRODUCTION),
      html(
        'section',
        { class: 'card illustrated' },
        table(['Sign', 'Step', 'Example'], steps),
        html('figure', {}, diagram.element, caption),
      ),
      html('section', { class: 'card' }, table(['In a game', 'Meaning'], others)),
    ),
  );
  examples[0].click();
  // On a phone the diagram lies below the examples.
  for (const each of examples) {
    each.addEventListener('click', () => caption.scrollIntoView({ block: 'nearest' }));
  }
}

/** @param {string} text */
function code(text) {
  return html('code', { class: 'mono' }, text);
}

/**
 * @param {string[]} headings
 * @param {(Node | string)[][]} rows
 */
function table(headings, rows) {
  const head = html('tr', {}, ...headings.map((words) => html('th', { scope: 'col' }, words)));
  const body = rows.map((cells) => html('tr', {}, ...cells.map((cell) => html('td', {}, cell))));
  return html('table', { class: 'key' }, html('thead', {}, head), html('tbody', {}, ...body));
}
