// The form for a new game: `#new`, or `#new?position=…&rules=…` to play from a position.

import { alongside } from '../activity.js';
import { Pitch } from '../board/pitch.js';
import { COLORS, opponent } from '../board/places.js';
import { button, field, html, select } from '../dom.js';
import { ask, catalogue } from '../engine/library.js';
import { rulesChoice } from '../game/rule-set.js';
import { go, href } from '../router.js';
import { changeSettings, settings } from '../store/settings.js';
import { levelOptions } from './players.js';
import { evenOpponent, ratingWords } from './rating.js';
import { gentleLevel, startGame } from './start.js';

/**
 * @import { Color, Level, Scene } from '../engine/types.js'
 * @import { Visit } from '../router.js'
 * @import { Settings } from '../store/settings.js'
 */

/** @typedef {Settings['newGame']} Choices */

const EVEN = 'even';
const FRIEND = 'friend';
const WATCH = 'watch';
/** Minutes for the game, and seconds added for each turn. */
const CLOCKS = ['1+2', '3+2', '5+5', '10+5', '15+10', '30+20'];

/** @type {[string, string][]} */
const SIDES = [
  ['white', 'White'],
  ['black', 'Black'],
  ['either', 'Either, by lot'],
];

/** @param {Visit} visit */
export async function show({ main, query, signal }) {
  const offered = await catalogue();
  const position = query.get('position');
  const start = position ?? offered.start;
  const named = query.get('rules') ?? (settings().rules || offered.rules);
  const ruleSet = await ask({ ask: 'rules', text: named }, signal);
  const scene = await ask({ ask: 'look', line: { start, rules: ruleSet.name, turns: [] } }, signal);
  if (scene.ending) throw new Error('the game is over in this position, so none can start from it');
  const last = settings().newGame;
  const even = evenOpponent(offered);
  const form = playersForm(offered.levels, even, position ? { ...last, side: scene.side } : last);
  const rules = rulesChoice(offered, ruleSet.name);

  const begin = async () => {
    const choices = form.value();
    changeSettings({ newGame: choices });
    if (!position) changeSettings({ rules: rules.value() === offered.rules ? '' : rules.value() });
    const terms = { bots: botsOf(choices, even), clock: clockOf(choices.clock) };
    const game = await startGame({ start, rules: rules.value(), turns: [] }, terms, signal);
    go(href('play', [game.id]), { replace: true });
  };
  const beginButton = button({ class: 'primary' }, () => alongside(begin()), 'Start the game');
  const editor = href('editor', [], { position: start, rules: ruleSet.name });
  main.append(
    html(
      'div',
      { class: 'sheet narrow' },
      html('h1', {}, position ? 'Play from this position' : 'New game'),
      html('div', { class: 'card stack' }, ...form.fields, rules.element, beginButton),
      ...(position ? [diagram(scene)] : []),
      html('p', {}, html('a', { href: editor }, 'Set up another position')),
      html('p', { class: 'muted' }, 'A game that you leave waits in your list of games.'),
    ),
  );
}

/**
 * @param {Level[]} levels
 * @param {number} even The Elo of an even opponent.
 * @param {Choices} last
 */
function playersForm(levels, even, last) {
  const bots = levelOptions(levels);
  const gentle = String(gentleLevel(levels));
  const lists = {
    opponent: select(
      [
        [EVEN, `An even opponent: Elo ${even}`],
        ...bots,
        [FRIEND, 'A friend, at this board'],
        [WATCH, 'Nobody: watch two bots'],
      ],
      last.opponent || gentle,
    ),
    side: select(SIDES, last.side),
    white: select(bots, last.white || gentle),
    black: select(bots, last.black || gentle),
    clock: select([['', 'No clock'], ...CLOCKS.map(clockOption)], last.clock),
  };
  const side = field('Your side', lists.side);
  const watched = [field('White', lists.white), field('Black', lists.black)];
  const adapt = () => {
    side.hidden = [FRIEND, WATCH].includes(lists.opponent.value);
    for (const each of watched) each.hidden = lists.opponent.value !== WATCH;
  };
  lists.opponent.addEventListener('change', adapt);
  adapt();
  const values = () => Object.entries(lists).map(([name, { value }]) => [name, value]);
  return {
    fields: [
      field('Opponent', lists.opponent),
      html('p', { class: 'muted' }, ratingWords(levels)),
      side,
      ...watched,
      field('Clock', lists.clock),
    ],
    value: () => /** @type {Choices} */ (Object.fromEntries(values())),
  };
}

/**
 * @param {Choices} choices
 * @param {number} even
 * @returns {Record<Color, number | null>}
 */
function botsOf({ opponent: other, side, white, black }, even) {
  if (other === FRIEND) return { white: null, black: null };
  if (other === WATCH) return { white: Number(white), black: Number(black) };
  const own = COLORS.find((color) => color === side) ?? COLORS[Math.round(Math.random())];
  return { white: null, black: null, [opponent(own)]: other === EVEN ? even : Number(other) };
}

/**
 * @param {string} clock
 * @returns {[string, string]}
 */
function clockOption(clock) {
  const [minutes, seconds] = clock.split('+');
  return [clock, `${minutes} min each, and ${seconds} s more a turn`];
}

/** @param {string} clock */
function clockOf(clock) {
  const [minutes, seconds] = clock.split('+').map(Number);
  return clock ? { initial: minutes * 60_000, increment: seconds * 1000 } : undefined;
}

/** @param {Scene} board */
function diagram(board) {
  const pitch = new Pitch({ still: true, nearSide: board.side });
  pitch.show({ board });
  return html('div', { class: 'starting-position' }, pitch.element);
}
