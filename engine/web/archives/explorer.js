// The explorer: a panel of analysis that lists what an archive's games played from a position.

import { Activity, alongside } from '../activity.js';
import { button, html, select } from '../dom.js';
import { sentence } from '../notice.js';
import { go, href } from '../router.js';
import { store } from '../store/store.js';
import { counted } from '../wording.js';
import { Archive } from './archive.js';
import { keptFiles } from './files.js';

/**
 * @import { Continuation, Explored, Line, Tally } from '../engine/types.js'
 * @import { KeptFile } from './files.js'
 */

const KEY = 'explorer';
const HEADINGS = ['Turn', 'Games', 'Score', 'Example'];

/**
 * Starts an analysis with the explorer open on an archive.
 * @param {string} id
 */
export function exploreIn(id) {
  store.write(KEY, { id, isOpen: true });
  go(href('analyse', ['new']));
}

export class Explorer {
  #content = html('div', { class: 'stack findings' });
  /** Hidden while no archive is open. */
  element = html(
    'details',
    { class: 'card explorer', hidden: '' },
    html('summary', {}, 'Explorer'),
  );
  /** @type {KeptFile | undefined} */
  #file;
  /** @type {Line | undefined} */
  #line;
  #activity;
  #onPick;

  /**
   * @param {(turn: string) => void} onPick
   * @param {AbortSignal} signal
   */
  constructor(onPick, signal) {
    this.#onPick = onPick;
    this.#activity = new Activity(signal);
    alongside(keptFiles().then((files) => this.#offer(files)));
  }

  /** @param {Line} line */
  show(line) {
    this.#line = line;
    this.#explore();
  }

  /** @param {KeptFile[]} files */
  #offer(files) {
    if (files.length === 0) return;
    const last = store.read(KEY);
    const choice = select(
      files.map(({ id, name }) => [id, name]),
      last?.id,
    );
    choice.ariaLabel = 'Archive to explore';
    const follow = () => {
      this.#file = files[choice.selectedIndex];
      store.write(KEY, { id: this.#file.id, isOpen: this.element.open });
      this.#explore();
    };
    this.element.append(html('div', { class: 'stack' }, choice, this.#content));
    this.element.addEventListener('change', follow);
    this.element.addEventListener('toggle', follow);
    this.element.hidden = false;
    this.element.open = Boolean(last?.isOpen);
  }

  #explore() {
    const [file, line] = [this.#file, this.#line];
    if (!file || !line || !this.element.open) return;
    // The last position's turns must not be played in this one.
    this.#content.replaceChildren(html('p', { class: 'muted' }, 'Looking…'));
    this.#activity.begin(async (signal) => {
      const explored = await Archive.of(file).explore(line, signal);
      this.#content.replaceChildren(...this.#findings(explored, file.id));
    });
  }

  /**
   * @param {Explored} explored
   * @param {string} id
   */
  #findings({ games, turns, warning }, id) {
    const reached = games === 0 ? 'No game' : counted(games, 'game');
    const scores = turns.length > 0 ? ' Scores are for the side to play.' : '';
    const head = html('tr', {}, ...HEADINGS.map((words) => html('th', { scope: 'col' }, words)));
    const body = html('tbody', {}, ...turns.map((each) => this.#row(each, id)));
    const table = html(
      'div',
      { class: 'scroller' },
      html('table', {}, html('thead', {}, head), body),
    );
    table.hidden = turns.length === 0;
    return [
      html(
        'p',
        { class: 'muted' },
        `${reached} reached this position or its mirror image.${scores}`,
      ),
      html('p', { class: 'fault' }, warning ? sentence(warning) : ''),
      table,
    ];
  }

  /**
   * @param {Continuation} continuation
   * @param {string} id
   */
  #row(continuation, id) {
    const { turn, games, example } = continuation;
    const address = href('archives', [id, example.game], { at: example.ply + 1 });
    const title = `Game ${example.game}${example.mirrored ? ', mirrored' : ''}`;
    const cells = [
      button({ class: 'turn' }, () => this.#onPick(turn), turn),
      games.toLocaleString('en'),
      scoreBar(continuation),
      html(
        'a',
        { href: address, title, 'aria-label': title },
        `${example.game}${example.mirrored ? ' ⇄' : ''}`,
      ),
    ];
    return html('tr', {}, ...cells.map((cell) => html('td', {}, cell)));
  }
}

/** @param {Tally} tally */
function scoreBar({ wins, draws, losses, score }) {
  if (score === null) return '–';
  const shares = Object.entries({ wins, draws, losses }).map(([name, count]) => {
    const share = html('i', { class: name });
    share.style.flexGrow = String(count);
    return share;
  });
  const title = `${wins} won, ${draws} drawn, ${losses} lost`;
  return html(
    'div',
    { class: 'tally', title },
    `${Math.round(100 * score)}%`,
    html('span', {}, ...shares),
  );
}
