// The card about the game as a whole: who played it, where it is from, and where it can go.

import { alongside } from '../activity.js';
import { button, html } from '../dom.js';
import { copy, gameLink, positionLink, saveGame, tmnOf } from '../game/share.js';
import { go, href } from '../router.js';

/**
 * @import { KeptGame, Source } from '../game/kept.js'
 * @import { GameNode } from '../game/tree.js'
 */

/** @typedef {() => {node: GameNode, position: string}} Whereabouts */

/**
 * @param {KeptGame} game
 * @param {Whereabouts} here
 */
export function aboutCard(game, here) {
  const facts = [game.tree.tag('Event'), game.tree.tag('Date')].filter(Boolean);
  return html(
    'section',
    { class: 'card stack about' },
    html('h2', {}, game.title),
    ...(facts.length > 0 ? [html('p', { class: 'muted' }, facts.join(' · '))] : []),
    ...(game.source ? [sourceLinks(game.source)] : []),
    ...(game.terms ? [html('a', { href: href('play', [game.id]) }, 'Back to the game')] : []),
    html('div', { class: 'ways' }, ...ways(game, here)),
    ...tagList(game.tree.tags),
  );
}

/**
 * @param {KeptGame} game
 * @param {Whereabouts} here
 */
function ways(game, here) {
  const { rules } = game.tree;
  const from = (/** @type {string} */ view) =>
    go(href(view, [], { position: here().position, rules }));
  /** @type {Record<string, () => unknown>} */
  const actions = {
    'Save as file': () => saveGame(game),
    'Open or paste': () => go(href('open')),
    'Copy game': async () => copy('The game', await tmnOf(game.tree)),
    'Copy position': () => copy('The position', here().position),
    'Link to game': async () => copy('The link', await gameLink(game.tree, here().node)),
    'Link to position': () => copy('The link', positionLink(here().position, rules)),
    'Play from here': () => from('new'),
    'Edit position': () => from('editor'),
    'New analysis': () => go(href('analyse', ['new'])),
  };
  return Object.entries(actions).map(([label, act]) =>
    button({}, () => alongside(Promise.resolve(act())), label),
  );
}

/** @param {Source} source */
function sourceLinks({ label, href: list, previous, next }) {
  /** @type {[string | undefined, string][]} */
  const links = [
    [list, label],
    [previous, 'Previous game'],
    [next, 'Next game'],
  ];
  const present = links.flatMap(([to, words]) => (to ? html('a', { href: to }, words) : []));
  return html('p', { class: 'row source' }, ...present);
}

/** @param {Map<string, string>} tags */
function tagList(tags) {
  const rows = [...tags].flatMap(([name, value]) => [html('dt', {}, name), html('dd', {}, value)]);
  if (rows.length === 0) return [];
  return [html('details', {}, html('summary', {}, 'Tags'), html('dl', { class: 'tags' }, ...rows))];
}
