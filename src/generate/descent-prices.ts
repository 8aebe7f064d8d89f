import { HEROES, type HeroKind } from '../content/bestiary.ts';
import { LEAST_SNEAK_PRICE, RUN_RULES, SNEAK_MARKUP, STAGES } from '../content/descent.ts';
import { leastDamage } from '../core/advise/battle.ts';
import { Recent } from '../core/advise/recent.ts';
import { type Fighter, openBattle } from '../core/rules/round.ts';
import type { Foe } from '../core/rules/scenario.ts';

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

/** Sneaking is priced at about what cornering saves, so that the hero's state and the board decide. */
export function warinessOf(foe: Foe, number: number, kind: HeroKind): number {
  const { saves, most } = STAGES[number - 1].sneaking;
  const whole = usualCost(foe, number, kind);
  if (whole === Infinity) return most;
  const saving = whole - usualCost({ ...foe, health: Math.ceil(foe.health / 2) }, number, kind);
  return Math.round(Math.min(most, Math.max(LEAST_SNEAK_PRICE, (SNEAK_MARKUP[kind] * saving) / saves)));
}
