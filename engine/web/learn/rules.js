// The rules, in a player's words: `#rules`, or `#rules?rules=…` for another set than the usual.

import { html } from '../dom.js';
import { catalogue } from '../engine/library.js';
import { rulesCard } from '../game/rule-set.js';
import { href } from '../router.js';
import { Diagram } from './diagram.js';

/**
 * @import { Visit } from '../router.js'
 * @import { Subject } from './diagram.js'
 */

/**
 * @typedef {object} Section
 * @property {string} title
 * @property {string[]} text
 * @property {string} [lesson]
 * @property {Subject & {caption: string, rows?: [number, number]}} figure
 */

/** @type {Section[]} */
const SECTIONS = [
  {
    title: 'The aim',
    text: [
      'Taka is football for two, on a pitch of 10 by 14 squares. The first goal wins.',
      'Each side has ten field pieces and a goalie. There are two balls, and neither belongs to a side. White begins, the sides then alternate, and nobody may skip a turn.',
      'The five darker rows before each goal are that side’s end, and the four between are midfield. Only the goalie that defends a goal may stand on its four squares.',
      'North is where White’s goal is, and south is where Black’s is, whichever way up you see the pitch.',
    ],
    figure: { caption: 'The start. Each side has a ball.' },
  },
  {
    title: 'Moving',
    lesson: 'moving',
    text: [
      'A piece without a ball runs along a row, a column or a diagonal: up to three squares forward, straight or diagonally, and up to two any other way.',
      'It cannot run through a piece, but it can run past a loose ball.',
    ],
    figure: {
      start: '10/10/10/10/4P5/10/10/10/10/10/10/10/10/10 w j14',
      reach: 'move',
      rows: [3, 8],
      caption: 'Where this piece can run.',
    },
  },
  {
    title: 'Carrying and kicking',
    lesson: 'facing',
    text: [
      'A piece with a ball is a carrier, and faces north, south, east or west. It may dribble one square in any direction, turn on the spot, or kick.',
      'A kick goes any distance along one of the five lines in the carrier’s view, and never along the three behind it. A pass goes to a teammate that has no ball. A pass into space leaves the ball loose on an empty square outside the goals.',
      'Whoever has the ball after a dribble, a pass or a collect may face any way.',
    ],
    figure: {
      start: '10/10/10/10/4P5/10/10/10/10/10/10/10/10/10 w e5:s',
      reach: 'kick',
      rows: [4, 9],
      caption: 'The five lines of a carrier that faces south.',
    },
  },
  {
    title: 'Blocks and chips',
    lesson: 'chips',
    text: [
      'A piece right beside the kicker blocks its line, though a teammate there can take a pass. The ball flies over any piece that is further off: that is a chip.',
      'The opposing goalie also blocks every kick while it stands in its goal.',
    ],
    figure: {
      start: '10/10/10/10/1P1pPp2P1/10/4p5/10/4P5/10/10/9p/10/10 w e5:s',
      turn: 'e5>e9:s',
      rows: [4, 9],
      caption: 'Blocked at both sides, White chips.',
    },
  },
  {
    title: 'Collects and one-twos',
    lesson: 'collects',
    text: [
      'After a pass into space, a teammate beside the ball may collect it by stepping there. The kicker cannot, nor can a carrier, nor a piece that was offside.',
      'After a pass, the receiver may kick again at once, even at goal. For that one-two it faces the first kicker: east or west, or north or south if they share a column. Only one of the two kicks may be a chip.',
      'Neither may follow a kick that went from one end to the other, and no turn has a third step.',
    ],
    figure: {
      start: '10/10/10/10/4P5/4p5/10/10/P3P5/10/10/9p/10/10 w e5:s',
      turn: 'e5>a9,a9>e9:s',
      rows: [4, 9],
      caption: 'A one-two goes round the marker.',
    },
  },
  {
    title: 'Tackles and pickups',
    lesson: 'tackles',
    text: [
      'A piece without a ball may tackle an opposing carrier beside it, but not from the three squares behind the carrier, and not from or onto a goal square. The two change places. The tackler faces the row that it came from, or forward if it kept its row.',
      'A piece that stops on a loose ball picks it up, and faces forward.',
      'Either way it then makes one follow-up: a dribble, a kick, or a choice of facing.',
    ],
    figure: {
      start: '10/10/10/10/10/10/4Pp4/10/10/10/10/10/10/10 w f7:w',
      turn: 'e7xf7,f7*i10',
      rows: [5, 10],
      caption: 'A tackle, and a kick as its follow-up.',
    },
  },
  {
    title: 'Offside',
    lesson: 'offside',
    text: [
      'A teammate is offside when it is past the kicker and also past the second-last opponent. Level with either is onside. It cannot take a pass or collect, in either half.',
      'The goalie counts as an opponent. In its circle, it is reckoned to be on the row before its goal.',
    ],
    figure: {
      start: '10/10/10/10/10/10/4P5/4p5/10/4p1pP2/P9/10/10/10 w e7:s',
      offside: true,
      turn: 'e7>h10:s',
      rows: [7, 13],
      caption: 'The piece with the flag is offside.',
    },
  },
  {
    title: 'The goalie',
    lesson: 'goalie',
    text: [
      'The goalie begins in its circle, where it is in nobody’s way. One turn brings it out to any free one of sixteen squares, and onto a loose ball with a follow-up. It then plays as a field piece does.',
      'From the same squares, and without a ball, it may return to its circle.',
    ],
    figure: {
      start: '10/10/10/10/10/10/10/10/10/10/10/10/10/10 w j14',
      reach: 'activate',
      rows: [1, 5],
      caption: 'Where the goalie can come out.',
    },
  },
  {
    title: 'Goals and draws',
    lesson: 'scoring',
    text: [
      'A shot is a kick to an empty square of the opposing goal, by a carrier in the opposing end. The goalie saves it from any square on its way, so such a shot cannot be played.',
      'The game is drawn when the same position stands for the third time, when 50 turns in a row leave both balls where they were, or when the side to play has no turn.',
    ],
    figure: {
      start: '10/10/10/10/10/10/10/10/10/10/3P6/10/3g6/10 w d11:s',
      turn: 'd11*g14#',
      rows: [9, 14],
      caption: 'The goalie covers one line, but not the other.',
    },
  },
];

const SOURCES =
  'These are the standard rules, as this engine plays them. Taka’s sources disagree on some ' +
  'points, and a new game can be given other readings.';

const OVERRIDE = 'In this rule set, these points take the place of what is said below.';

/** @param {Visit} visit */
export async function show({ main, query, signal }) {
  const sections = SECTIONS.map((section) => ({
    ...section,
    diagram: new Diagram(section.figure.rows),
  }));
  const heading = html('h1', {}, 'The rules of Taka');
  const sheet = html(
    'div',
    { class: 'sheet' },
    heading,
    ...sections.map(card),
    html('p', { class: 'muted' }, SOURCES),
  );
  main.append(sheet);
  const [changes] = await rulesCard(query.get('rules') ?? (await catalogue()).rules, signal);
  changes?.append(html('p', { class: 'muted' }, OVERRIDE));
  if (changes) heading.after(changes);
  await Promise.all(sections.map(({ diagram, figure }) => diagram.show(figure, signal)));
}

/** @param {Section & {diagram: Diagram}} section */
function card({ title, text, lesson, figure, diagram }) {
  const words = [html('h2', {}, title), ...text.map((paragraph) => html('p', {}, paragraph))];
  const address = href('learn', lesson ? [lesson, 1] : []);
  const practice = html(
    'a',
    { href: address },
    lesson ? `Try it: ${title.toLowerCase()}` : 'Learn by playing',
  );
  const caption = html('figcaption', { class: 'muted' }, figure.caption);
  return html(
    'section',
    { class: 'card illustrated' },
    html('div', { class: 'stack' }, ...words, practice),
    html('figure', {}, diagram.element, caption),
  );
}
