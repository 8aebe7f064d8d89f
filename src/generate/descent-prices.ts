import { HEROES, type HeroKind } from '../content/bestiary.ts';
import { LEAST_SNEAK_PRICE, RANSOMS, RUN_RULES, SNEAK_MARKUP, STAGES, SUPPLY_WORTH } from '../content/descent.ts';
import { leastDamage } from '../core/advise/battle.ts';
import { Recent } from '../core/advise/recent.ts';
import { pick, type Random } from '../core/random.ts';
import { type Fighter, openBattle } from '../core/rules/round.ts';
import type { Foe, Prize, PrizeKind } from '../core/rules/scenario.ts';

/** Each cast of a run weighs much the same monsters. */
const costs = new Recent<number>(1024);

/** As grown as is usual on that floor, and with nothing to spend. */
function usualHero(number: number, kind: HeroKind): Fighter {
  const [hero, { grown }] = [HEROES[kind], STAGES[number - 1]];
  const figures = { ...hero, strength: hero.strength + grown.strength, defense: hero.defense + grown.defense };
  return { ...figures, maxHealth: hero.health, potions: 0, arrows: 0, focus: 0, items: [] };
}

/** The health that Hit and Guard would cost the usual hero. */
export function usualCost(foe: Foe, number: number, kind: HeroKind): number {
  const key = [kind, number, foe.strength, foe.defense, foe.health, foe.speed, foe.pattern].join();
  return costs.recall(key, () => leastDamage(usualHero(number, kind), openBattle(foe), RUN_RULES) ?? Infinity);
}

/** Sneaking is priced at a `share` of about what halving the fight saves, so that the hero's state and the board decide. */
export function warinessOf(foe: Foe, number: number, kind: HeroKind, share: number): number {
  const { saves, most } = STAGES[number - 1].sneaking;
  const whole = usualCost(foe, number, kind);
  const saving =
    whole === Infinity ? whole : whole - usualCost({ ...foe, health: Math.ceil(foe.health / 2) }, number, kind);
  return Math.max(LEAST_SNEAK_PRICE, Math.round(share * Math.min(most, (SNEAK_MARKUP[kind] * saving) / saves)));
}

/** Of another kind than its prize, and worth what makes sneaking about as good as fighting for the usual hero. */
export function ransomOf(foe: Foe, prize: Prize, number: number, kind: HeroKind, random: Random): Prize {
  const { worth, fightShare, sneaking } = STAGES[number - 1];
  const each: Partial<Record<PrizeKind, number>> = { ...SUPPLY_WORTH, ...worth };
  const worthOf = ({ kind, amount }: Prize): number => amount * (each[kind] ?? 0);
  const fair = worthOf(prize) - fightShare * usualCost(foe, number, kind) + sneaking.saves * (foe.wariness ?? 0);
  const miss = (ransom: Prize): number => Math.abs(worthOf(ransom) - Math.max(0, fair));
  const nearest = RANSOMS.filter((ransom) => ransom.kind !== prize.kind).sort((one, other) => miss(one) - miss(other));
  return pick(random, nearest.slice(0, 2));
}
