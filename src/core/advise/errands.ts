import { withPrize } from '../rules/prizes.ts';
import type { Fighter } from '../rules/round.ts';
import type { Foe, Prize, Rules } from '../rules/scenario.ts';
import type { Toll } from './battle.ts';
import { tollsFor } from './victories.ts';

/** A fight, or with no foe the fetching of the Wumpus's prize. */
export interface Errand {
  readonly room: number;
  readonly foe: Foe | null;
  readonly prize: Prize | null;
  /** The arrows that it takes outside battle, at worst. */
  readonly arrows: number;
  /** For each thing in its way, the set of errands of which any one clears that. Empty where the way is open. */
  readonly blockedBy: readonly Done[];
}

/** A set of errands, with a bit for each by its index. */
export type Done = number;

export function errandToFight(room: number, foe: Foe): Errand {
  return { room, foe, prize: foe.prize, arrows: 0, blockedBy: [] };
}

/** The same for any two heroes who would fight alike with the same supplies. */
export function figuresKey({ strength, defense, speed, maxHealth, items }: Fighter): string {
  return `${strength} ${defense} ${speed} ${maxHealth} ${items.toSorted()}`;
}

/** The hero's lasting figures after some errands. Many sets of errands share one, and with it the toll of each fight. */
export class Growth {
  readonly fighter: Fighter;
  readonly #errands: readonly Errand[];
  readonly #rules: Rules;
  readonly #all: Map<string, Growth>;
  readonly #after: Growth[] = [];
  readonly #tolls: (readonly Toll[])[] = [];

  /** The fighter carries the most arrows that the hero could come by. */
  constructor(fighter: Fighter, errands: readonly Errand[], rules: Rules, all = new Map<string, Growth>()) {
    this.fighter = fighter;
    this.#errands = errands;
    this.#rules = rules;
    this.#all = all.set(figuresKey(fighter), this);
  }

  after(index: number): Growth {
    if (!this.#after[index]) {
      const { prize } = this.#errands[index];
      const grown = prize ? withPrize(this.fighter, prize) : this.fighter;
      this.#after[index] = this.#all.get(figuresKey(grown)) ?? new Growth(grown, this.#errands, this.#rules, this.#all);
    }
    return this.#after[index];
  }

  tolls(index: number): readonly Toll[] {
    const { foe, arrows } = this.#errands[index];
    this.#tolls[index] ??= foe ? tollsFor(this.fighter, foe, this.#rules) : [{ arrows, damage: 0 }];
    return this.#tolls[index];
  }
}

/** For a set of errands that are done, the indices of those that can be run next. */
export function openErrands(errands: readonly Errand[]): (done: Done) => number[] {
  const blockers = errands.flatMap(({ blockedBy }) => blockedBy).reduce((all, set) => all | set, 0);
  const isLoose = (index: number): boolean => errands[index].blockedBy.length === 0 && !(blockers & (1 << index));
  // Copies of one monster can be fought in any order alike, so only one order is tried.
  const waitsFor = errands.map(({ foe, blockedBy }, index) => {
    const twin = errands.findLastIndex((other, before) => before < index && other.foe === foe && isLoose(before));
    return twin >= 0 && isLoose(index) ? [1 << twin] : blockedBy;
  });
  return (done) => {
    const open: number[] = [];
    for (let index = 0; index < errands.length; index++) {
      if (!(done & (1 << index)) && waitsFor[index].every((set) => set & done)) open.push(index);
    }
    return open;
  };
}
