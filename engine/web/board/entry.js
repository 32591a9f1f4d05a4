// A turn as it is entered: a walk down the library's tree of clicks, and what each gesture means.

/** @import { Action, Click, Facing, Scene, Spot, Turn } from '../engine/types.js' */

/** Clicks that the user is spared when there is no other. */
const FORMALITIES = ['manner', 'swivel', 'end'];

/** A swivel and an end have no name but their kind. */
const nameOf = (/** @type {Click} */ click) => click.name ?? click.kind;

export class Entry {
  #scene;
  #made;

  /**
   * @param {Pick<Scene, 'turns' | 'clicks'>} scene
   * @param {Click[]} [made] The way down the tree so far.
   * @param {Entry} [previous] The entry as it was one gesture ago.
   */
  constructor(scene, made = [], previous = undefined) {
    this.#scene = scene;
    this.#made = made;
    this.previous = previous;
  }

  /** The turn, once it is whole. */
  get turn() {
    return this.#made.at(-1)?.kind === 'end' ? this.#example : undefined;
  }

  /** The steps whose targets have been chosen. */
  get steps() {
    const targets = this.#made.filter(({ kind }) => kind === 'target');
    return this.#example?.steps.slice(0, targets.length) ?? [];
  }

  /** The spot that the next choice is about. */
  get focus() {
    return this.steps.at(-1)?.to ?? this.#made.at(0)?.name;
  }

  /** The first step, once it is settled and can be shown on the board. */
  get opening() {
    const [first, ...later] = this.steps;
    const unsettled = later.length === 0 && this.offered('manner').length > 0;
    if (!first || unsettled || first.action === 'dribble') return undefined;
    return first;
  }

  /**
   * The names of the clicks of one kind that can come next.
   * @param {Click['kind']} kind
   */
  offered(kind) {
    return this.#next.filter((click) => click.kind === kind).map(nameOf);
  }

  /**
   * The facings that would end the turn, now or after a swivel.
   * @returns {Facing[]}
   */
  get facings() {
    const turning = this.offered('swivel').length > 0 ? this.choose('swivel') : this;
    return /** @type {Facing[]} */ (turning.offered('facing'));
  }

  /**
   * The spots that can be clicked next, with all that each may mean.
   * @returns {Map<Spot, Set<Action | 'piece'>>}
   */
  get lit() {
    const spots = this.#next.filter(({ kind }) => kind === 'piece' || kind === 'target');
    return new Map(spots.map((click) => [nameOf(click), new Set(click.actions ?? ['piece'])]));
  }

  /**
   * @param {string} name One of the choices on offer, or one of `facings`.
   * @returns {Entry}
   */
  choose(name) {
    const direct = this.#next.some((click) => nameOf(click) === name);
    let entry = (direct ? this : this.#after('swivel', this)).#after(name, this);
    for (let only = entry.#formality; only; only = entry.#formality) {
      entry = entry.#after(only, this);
    }
    return entry;
  }

  /** Whether the next choice is made in a menu, and not on a spot. */
  get isAtMenu() {
    return this.offered('manner').length + this.offered('facing').length > 0;
  }

  /**
   * What a click on a spot leads to, or nothing if the rules keep the spot from being chosen.
   * A second click on one spot never ends a turn, so a double click does no harm.
   * @param {Spot} spot
   * @returns {Entry | undefined}
   */
  click(spot) {
    if (this.lit.has(spot)) return this.choose(spot);
    const { previous, focus } = this;
    if (spot === focus) {
      if (this.offered('swivel').length > 0) return this.choose('swivel');
      return this.steps.length > 0 ? this : previous;
    }
    if (this.isAtMenu) return previous;
    return previous?.lit.get(spot)?.has('piece') ? previous.choose(spot) : undefined;
  }

  /** @returns {Turn | undefined} One of the turns that begin with the clicks made. */
  get #example() {
    const last = this.#made.at(-1);
    return last && this.#scene.turns[last.turn];
  }

  get #next() {
    const last = this.#made.at(-1);
    return last ? (last.next ?? []) : this.#scene.clicks;
  }

  get #formality() {
    const [first, ...others] = this.#next;
    return first && !others.length && FORMALITIES.includes(first.kind) ? nameOf(first) : undefined;
  }

  /**
   * @param {string} name
   * @param {Entry} previous
   */
  #after(name, previous) {
    const chosen = this.#next.filter((click) => nameOf(click) === name);
    return new Entry(this.#scene, [...this.#made, ...chosen], previous);
  }
}
