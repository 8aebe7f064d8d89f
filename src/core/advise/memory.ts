import type { Journal } from '../journal.ts';
import { findRoute, isQuiet, type Route } from '../view/routes.ts';
import type { View } from '../view/view.ts';

/** As many as one hint can ask for. */
const MOST_PLANS = 5;

/**
 * Keeps the results of searches, so that a hint need not repeat them at each step of a walk. They are kept for one era,
 * which lasts while heroes only cross quiet rooms. Such a walk changes none of them, so the memory never alters a hint.
 */
export class Memory {
  readonly #view: View;
  readonly #journal: Journal;
  readonly #state = { era: 0, news: 0, eventful: true };
  /** Kept out of the journal, so that play after an undo cannot reuse an era's number. */
  #erasBegun = 0;
  #keptEra = -1;
  #kept = new Map<string, unknown>();
  readonly #plans = new Map<string, unknown>();

  constructor(view: View, journal: Journal) {
    this.#view = view;
    this.#journal = journal;
  }

  catchUp(): void {
    const view = this.#view;
    const state = this.#state;
    // Outside battle the lists only grow and the supplies only shrink, so any change raises this sum.
    let news = view.sightings.length + view.rides.length;
    let eventful = false;
    for (const hero of view.heroes) {
      news -= hero.arrows + hero.potions;
      eventful ||= !hero.out && !isQuiet(view, hero.at);
    }
    if (eventful || state.eventful || news !== state.news) this.#journal.set(state, 'era', ++this.#erasBegun);
    this.#journal.set(state, 'news', news);
    this.#journal.set(state, 'eventful', eventful);
  }

  /** For a result that is the same in every room that the hero can walk to. */
  recall<T>(topic: string, work: () => T): T {
    const kept = this.#current();
    if (!kept.has(topic)) kept.set(topic, work());
    return kept.get(topic) as T;
  }

  /** For the order of fights, which is slow to find and outlasts an era. `inputs` must name all that it depends on. */
  plan<T>(inputs: string, work: () => T): T {
    const plans = this.#plans;
    if (!plans.has(inputs)) {
      if (plans.size >= MOST_PLANS) plans.delete(plans.keys().next().value as string);
      plans.set(inputs, work());
    }
    return plans.get(inputs) as T;
  }

  /** `findRoute`, or the rest of the last route on this topic if the hero is still on it. */
  route(topic: string, from: number, isGoal: (room: number) => boolean, canCross = isQuiet): Route | null {
    const kept = this.#current();
    const before = kept.get(topic) as Route | null | undefined;
    if (before === null) return null;
    const walked = before ? before.rooms.indexOf(from) + 1 : 0;
    if (before && walked > 0)
      return { moves: before.moves.slice(walked), rooms: before.rooms.slice(walked), to: before.to };
    const route = findRoute(this.#view, from, isGoal, canCross);
    kept.set(topic, route);
    return route;
  }

  #current(): Map<string, unknown> {
    const era = 2 * this.#state.era + this.#view.player;
    if (era !== this.#keptEra) this.#kept = new Map();
    this.#keptEra = era;
    return this.#kept;
  }
}
