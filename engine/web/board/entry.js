// A turn as it is entered. Every legal turn is spelt as a row of choices; each choice that the
// player makes leaves the turns that share it, until one is complete.

/** @import { Action, Facing, Spot, Step, Turn } from '../engine/types.js' */

/**
 * @typedef {object} Choice
 * @property {'piece' | 'target' | 'manner' | 'swivel' | 'facing' | 'end'} kind
 * @property {string} name A spot, a facing, `dribble`, `kick`, or else the kind.
 * @property {Step} step The step that it belongs to.
 *
 * @typedef {{turn: Turn, choices: Choice[]}} Route
 */

/** Choices that are not worth a click when there is no other. */
const FORMALITIES = ['manner', 'swivel', 'end'];

/**
 * @param {Step} step
 * @returns {Choice[]}
 */
function choicesOf(step) {
  /** @type {(kind: Choice['kind'], name?: string) => Choice} */
  const choice = (kind, name = kind) => ({ kind, name, step });
  const target = choice('target', step.to);
  const facing = step.facing ? [choice('facing', step.facing)] : [];
  switch (step.action) {
    case 'face':
      return [choice('swivel'), ...facing];
    case 'pass':
      return step.facing ? [target, choice('swivel'), ...facing] : [target];
    case 'dribble':
    case 'kick':
      return [target, choice('manner', step.action), ...facing];
    case 'collect':
      return [choice('target', step.from), ...facing];
    default:
      return [target];
  }
}

/**
 * @param {Turn} turn
 * @returns {Route}
 */
function routeOf(turn) {
  const { steps } = turn;
  return {
    turn,
    choices: [
      { kind: 'piece', name: steps[0].from, step: steps[0] },
      ...steps.flatMap(choicesOf),
      { kind: 'end', name: 'end', step: steps[steps.length - 1] },
    ],
  };
}

export class Entry {
  #routes;
  #depth;

  /**
   * @param {Route[]} routes The turns still possible. They agree in their first `depth` choices.
   * @param {number} depth
   * @param {Entry} [previous] The entry as it was one click ago.
   */
  constructor(routes, depth, previous) {
    this.#routes = routes;
    this.#depth = depth;
    this.previous = previous;
  }

  /** @param {Turn[]} legalTurns */
  static begin(legalTurns) {
    return new Entry(legalTurns.map(routeOf), 0);
  }

  /** The turn, once it is whole. */
  get turn() {
    return this.#made.at(-1)?.kind === 'end' ? this.#routes[0].turn : undefined;
  }

  /** The steps chosen so far. */
  get steps() {
    return this.#made.filter(({ kind }) => kind === 'target').map(({ step }) => step);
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
   * The choices of one kind that can come next.
   * @param {Choice['kind']} kind
   */
  offered(kind) {
    const next = this.#next.filter((choice) => choice.kind === kind);
    return [...new Map(next.map((choice) => [choice.name, choice])).values()];
  }

  /**
   * The facings that would end the turn, now or after a swivel.
   * @returns {Facing[]}
   */
  get facings() {
    const turning = this.offered('swivel').length > 0 ? this.choose('swivel') : this;
    return turning.offered('facing').map(({ name }) => /** @type {Facing} */ (name));
  }

  /**
   * The spots that can be clicked next, with all that each may mean.
   * @returns {Map<Spot, Set<Action | 'piece'>>}
   */
  get lit() {
    const lit = new Map();
    for (const { kind, name, step } of this.#next) {
      if (kind !== 'piece' && kind !== 'target') continue;
      lit.set(name, (lit.get(name) ?? new Set()).add(kind === 'piece' ? kind : step.action));
    }
    return lit;
  }

  /**
   * @param {string} name One of the choices on offer, or one of `facings`.
   * @returns {Entry}
   */
  choose(name) {
    const direct = this.#next.some((choice) => choice.name === name);
    let entry = (direct ? this : this.#narrowed('swivel', this)).#narrowed(name, this);
    for (let only = entry.#formality; only; only = entry.#formality) {
      entry = entry.#narrowed(only, this);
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

  get #made() {
    return this.#routes[0]?.choices.slice(0, this.#depth) ?? [];
  }

  get #next() {
    return this.#routes.flatMap(({ choices }) => choices[this.#depth] ?? []);
  }

  get #formality() {
    const [first, ...others] = this.#next;
    const forced = first && others.every(({ name }) => name === first.name);
    return forced && FORMALITIES.includes(first.kind) ? first.name : undefined;
  }

  /**
   * @param {string} name
   * @param {Entry} previous
   */
  #narrowed(name, previous) {
    const routes = this.#routes.filter(({ choices }) => choices[this.#depth].name === name);
    return new Entry(routes, this.#depth + 1, previous);
  }
}
