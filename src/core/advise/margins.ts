import { prizeGain } from '../rules/prizes.ts';
import type { Fighter } from '../rules/round.ts';
import type { PrizeKind, Rules } from '../rules/scenario.ts';
import { fullHealing, type Supplies } from './battle.ts';
import { type Done, type Errand, type Growth, openErrands } from './errands.ts';
import { mayDieSlaying, USUAL_QUIVER } from './victories.ts';

function totalOf(errands: readonly Errand[], kind: PrizeKind): number {
  return errands.reduce((sum, { prize }) => sum + (prize?.kind === kind ? prize.amount : 0), 0);
}

export function mostArrows({ arrows }: Fighter, errands: readonly Errand[]): number {
  const limits = errands.map(({ prize }) => (prize?.kind === 'arrows' ? (prize.upTo ?? Infinity) : 0));
  return Math.min(arrows + totalOf(errands, 'arrows'), Math.max(arrows, ...limits));
}

/**
 * The health that a hero would have to spare on the best way to win, if every potion healed the most that it ever could,
 * whenever it was wanted. That flatters the hero, so a margin below zero proves that there is no way.
 */
export class Margins {
  readonly #errands: readonly Errand[];
  readonly #rules: Rules;
  readonly #open: (done: Done) => number[];
  readonly #healing: number;
  /** Quivers are told apart up to this size. If the hero can have more, this many stands for an endless supply. */
  readonly #fullest: number;
  readonly #isEndless: boolean;
  /** For each errand, the health that its prize is worth, and the arrows that it turns each count of arrows into. */
  readonly #gifts: readonly { readonly health: number; readonly arrows: readonly number[] }[];
  readonly #needs = new Map<Growth, Map<Done, readonly number[]>>();

  constructor(hero: Fighter, errands: readonly Errand[], rules: Rules) {
    this.#errands = errands;
    this.#rules = rules;
    this.#open = openErrands(errands);
    this.#healing = fullHealing(hero.maxHealth + totalOf(errands, 'health'));
    this.#fullest = Math.min(USUAL_QUIVER, mostArrows(hero, errands));
    this.#isEndless = mostArrows(hero, errands) > USUAL_QUIVER;
    this.#gifts = errands.map((errand) => ({
      health: totalOf([errand], 'health') + totalOf([errand], 'potion') * this.#healing,
      arrows: Array.from({ length: this.#fullest + 1 }, (_, arrows) => {
        const gained = errand.prize?.kind === 'arrows' ? prizeGain({ ...hero, arrows }, errand.prize) : 0;
        return Math.min(this.#fullest, arrows + gained);
      }),
    }));
  }

  of(growth: Growth, done: Done, { health, potions, arrows }: Supplies): number {
    return health + potions * this.#healing - this.#need(growth, done)[Math.min(arrows, this.#fullest)];
  }

  /** For each count of arrows, the least health that wins. */
  #need(growth: Growth, done: Done): readonly number[] {
    const known = this.#needs.get(growth) ?? new Map<Done, readonly number[]>();
    const before = known.get(done);
    if (before) return before;
    const fullest = this.#fullest;
    const need: number[] = new Array(fullest + 1).fill(Infinity);
    this.#needs.set(growth, known.set(done, need));

    for (const index of this.#open(done)) {
      const { foe } = this.#errands[index];
      const gift = this.#gifts[index];
      const later = foe?.victory ? null : this.#need(growth.after(index), done | (1 << index));
      for (const toll of growth.tolls(index)) {
        const damage = foe && mayDieSlaying(foe, this.#rules) ? 0 : toll.damage;
        for (let arrows = fullest; arrows >= 0; arrows--) {
          const left = this.#isEndless && arrows === fullest ? arrows : arrows - toll.arrows;
          if (left < 0) break;
          const afterwards = later ? Math.max(1, later[gift.arrows[left]] - gift.health) : 1;
          need[arrows] = Math.min(need[arrows], damage + afterwards);
        }
      }
    }
    return need;
  }
}
