import type { Direction } from '../cave/grid.ts';
import { adjacentRooms } from '../cave/passages.ts';
import type { Journal } from '../journal.ts';
import type { Action } from '../rules/actions.ts';
import { type Battle, type Fighter, playRound } from '../rules/round.ts';
import { ANY_HAZARD, BATS, PIT, WUMPUS } from '../rules/scenario.ts';
import { exitsOf } from '../view/options.ts';
import { findRoute } from '../view/routes.ts';
import { cluesAt, ENTERED, foeAt, heroOnTurn, isVisited, type View } from '../view/view.ts';

/** What can be said of a room that nobody has visited. `certain` and `maybe` hold hazard flags; both 0 means safe. */
export interface Note {
  readonly certain: number;
  readonly maybe: number;
}

export interface Hint {
  /** Legal now: where the advice is a far room, the first step there. */
  readonly action: Action;
  readonly certain: boolean;
  /** The rooms whose clues matter. */
  readonly clues: readonly number[];
  /** The room to enter, fight in or shoot at; null in battle. */
  readonly target: number | null;
  /** The moves from the hero to the target, or to the room to shoot from. */
  readonly moves: readonly Direction[];
}

/** What could have been known just before an action that proved fatal. */
export interface Hindsight {
  /** The room that was entered, if it was a move. */
  readonly room: number | null;
  readonly advice: Hint;
}

export class Advisor {
  readonly #view: View;

  constructor(view: View, _journal: Journal) {
    this.#view = view;
  }

  /** Draws the conclusions from whatever the view has gained, through the journal. */
  catchUp(): void {}

  note(room: number, _level: 'plain' | 'full'): Note {
    const view = this.#view;
    const alive = view.wumpus === 'alive' ? ANY_HAZARD : PIT | BATS;
    const certain = view.known[room] & alive;
    if (view.known[room] & ENTERED) return { certain, maybe: 0 };
    let maybe = alive & ~certain;
    for (const next of adjacentRooms(view, room)) {
      const { draft, wings, stench } = cluesAt(view, next);
      maybe &= (draft ? PIT : 0) | (wings ? BATS : 0) | (stench ? WUMPUS : 0);
    }
    return { certain, maybe };
  }

  hint(): Hint {
    const view = this.#view;
    const hero = heroOnTurn(view);
    const plain = { certain: true, clues: [], target: null, moves: [] };
    if (view.battle) return { ...plain, action: { type: this.#search(hero, view.battle, 12)?.type ?? 'run' } };
    const wumpusAt = exitsOf(view, hero.at).find(
      ({ room }) => this.note(room, 'plain').maybe & WUMPUS && !view.misses.includes(room),
    );
    const safe = this.exploration();
    const prize = (room: number): boolean => Boolean(foeAt(view, room)?.prize);
    const fight = findRoute(view, hero.at, prize) ?? findRoute(view, hero.at, (room) => Boolean(foeAt(view, room)));
    const sure = safe ?? fight?.moves;
    if (!sure && wumpusAt && hero.arrows > 0)
      return {
        ...plain,
        certain: false,
        target: wumpusAt.room,
        action: { type: 'shoot', dir: wumpusAt.dir, distance: 1 },
      };
    const moves = sure ?? findRoute(view, hero.at, (room) => !isVisited(view, room))?.moves;
    if (!moves) return { ...plain, action: { type: 'resign' } };
    return { ...plain, certain: Boolean(sure), moves, action: { type: 'move', dir: moves[0] } };
  }

  /** The way to the nearest unvisited room that the plain step proves safe, or null where thought is needed. */
  exploration(): readonly Direction[] | null {
    const view = this.#view;
    const isSafe = (room: number): boolean => {
      const { certain, maybe } = this.note(room, 'plain');
      return !isVisited(view, room) && (certain | maybe) === 0;
    };
    return findRoute(view, heroOnTurn(view).at, isSafe)?.moves ?? null;
  }

  rivalAction(): Action {
    return this.hint().action;
  }

  hindsight(_fatal: Action): Hindsight {
    return { room: null, advice: this.hint() };
  }

  /** The most health that the hero can keep in winning the current battle, or null if it cannot be won. */
  bestFinish(): number | null {
    const { battle } = this.#view;
    return (battle && this.#search(heroOnTurn(this.#view), battle, 12)?.health) ?? null;
  }

  #search(
    hero: Fighter,
    battle: Battle,
    rounds: number,
  ): { type: 'hit' | 'guard' | 'potion' | 'shoot'; health: number } | null {
    let best: { type: 'hit' | 'guard' | 'potion' | 'shoot'; health: number } | null = null;
    for (const type of ['hit', 'guard', 'potion', 'shoot'] as const) {
      if (rounds === 0 || !this.#view.rules.battleActions.includes(type)) continue;
      if ((type === 'potion' && !hero.potions) || (type === 'shoot' && !hero.arrows)) continue;
      const round = playRound(hero, battle, type, this.#view.rules.blows);
      if (type === 'guard' && !round.battle.stunned) continue;
      let health: number | undefined;
      if (round.battle.foeHealth === 0) health = round.hero.health;
      else if (round.hero.health > 0) health = this.#search(round.hero, round.battle, rounds - 1)?.health;
      if (health !== undefined && health > (best?.health ?? -1)) best = { type, health };
    }
    return best;
  }
}
