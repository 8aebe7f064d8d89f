import { prizeGain } from '../rules/prizes.ts';
import type { Fighter } from '../rules/round.ts';
import type { Prize, PrizeKind, Rules } from '../rules/scenario.ts';
import { fullHealing, type Supplies } from './battle.ts';
import { type Done, type Errand, type Growth, openErrands } from './errands.ts';
import { mayDieSlaying, USUAL_QUIVER } from './victories.ts';

function amountOf(prize: Prize | null, kind: PrizeKind): number {
  return prize?.kind === kind ? prize.amount : 0;
}

/** The most arrows or potions that a hero could hold after these errands, in any order. */
export function mostHeld(held: number, kind: 'arrows' | 'potion', errands: readonly Errand[]): number {
  let [total, limit] = [held, held];
  for (const { prize } of errands) {
    if (prize?.kind !== kind) continue;
    total += prize.amount;
    limit = Math.max(limit, prize.upTo ?? Infinity);
  }
  return Math.min(total, limit);
}

/**
 * A hero's reserve is health and all that the potions could heal. The margin is the reserve to spare on the best way to
 * win, if no drop of a potion were ever wasted. That flatters the hero, so a margin below zero proves that there is no way.
 */
export class Margins {
  readonly #potions: number;
  readonly #potionErrands: Done;
  readonly #potionsAfter: Record<Done, number> = {};
  readonly #errands: readonly Errand[];
  readonly #rules: Rules;
  readonly #open: (done: Done) => number[];
  /** Quivers are told apart up to this size. If the hero can have more, this many stands for an endless supply. */
  readonly #fullest: number;
  readonly #isEndless: boolean;
  /** For each errand, what its prize makes of each count of arrows. */
  readonly #refills: readonly (readonly number[])[];
  readonly #needs = new Map<Growth, Map<Done, readonly number[]>>();

  constructor(hero: Fighter, errands: readonly Errand[], rules: Rules) {
    const most = mostHeld(hero.arrows, 'arrows', errands);
    this.#potions = hero.potions;
    this.#potionErrands = errands.reduce(
      (set, { prize }, index) => set | (Number(prize?.kind === 'potion') << index),
      0,
    );
    this.#errands = errands;
    this.#rules = rules;
    this.#open = openErrands(errands);
    this.#fullest = Math.min(USUAL_QUIVER, most);
    this.#isEndless = most > USUAL_QUIVER;
    this.#refills = errands.map(({ prize }) =>
      Array.from({ length: this.#fullest + 1 }, (_, arrows) => {
        const gained = prize?.kind === 'arrows' ? prizeGain({ ...hero, arrows }, prize) : 0;
        return Math.min(this.#fullest, arrows + gained);
      }),
    );
  }

  of(growth: Growth, done: Done, { health, potions, arrows }: Supplies): number {
    const reserve = health + potions * fullHealing(growth.fighter.maxHealth);
    return reserve - this.#need(growth, done)[Math.min(arrows, this.#fullest)];
  }

  #mostPotions(done: Done): number {
    const won = done & this.#potionErrands;
    this.#potionsAfter[won] ??= mostHeld(
      this.#potions,
      'potion',
      this.#errands.filter((_, index) => won & (1 << index)),
    );
    return this.#potionsAfter[won];
  }

  /** For each count of arrows, the least reserve that wins. */
  #need(growth: Growth, done: Done): readonly number[] {
    const known = this.#needs.get(growth) ?? new Map<Done, readonly number[]>();
    const before = known.get(done);
    if (before) return before;
    const fullest = this.#fullest;
    const need: number[] = new Array(fullest + 1).fill(Infinity);
    this.#needs.set(growth, known.set(done, need));
    const healing = fullHealing(growth.fighter.maxHealth);
    const potions = this.#mostPotions(done);

    for (const index of this.#open(done)) {
      const { foe, prize } = this.#errands[index];
      const grown = growth.after(index);
      const later = foe?.victory ? null : this.#need(grown, done | (1 << index));
      const refill = this.#refills[index];
      const health = amountOf(prize, 'health');
      const stronger = health > 0 ? fullHealing(grown.fighter.maxHealth) - healing : 0;
      const gift = health + amountOf(prize, 'potion') * healing;
      for (const toll of growth.tolls(index)) {
        const damage = foe && mayDieSlaying(foe, this.#rules) ? 0 : toll.damage;
        for (let arrows = fullest; arrows >= 0; arrows--) {
          const left = this.#isEndless && arrows === fullest ? arrows : arrows - toll.arrows;
          if (left < 0) break;
          let afterwards = later ? Math.max(1, later[refill[left]] - gift) : 1;
          if (stronger > 0) afterwards = beforeGrowing(afterwards, healing, stronger, potions);
          need[arrows] = Math.min(need[arrows], damage + afterwards);
        }
      }
    }
    const greatest = growth.fighter.maxHealth + potions * healing;
    for (let arrows = 0; arrows <= fullest; arrows++) if (need[arrows] > greatest) need[arrows] = Infinity;
    return need;
  }
}

/** The least reserve that comes to `wanted` once each potion in it heals `stronger` more. It holds at least 1 health. */
function beforeGrowing(wanted: number, healing: number, stronger: number, mostPotions: number): number {
  let least = wanted;
  for (let potions = 1; potions <= mostPotions; potions++) {
    least = Math.min(least, Math.max(1 + potions * healing, wanted - potions * stronger));
  }
  return least;
}
