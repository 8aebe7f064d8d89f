import { HEROES, type HeroKind } from '../content/bestiary.ts';
import { RUN_RULES, SENTRY_EASINGS, SENTRY_MARKUP, SENTRY_SPEED, STAGES } from '../content/descent.ts';
import { leastDamage } from '../core/advise/battle.ts';
import { openBattle } from '../core/rules/round.ts';
import type { Foe, Stake } from '../core/rules/scenario.ts';

/** Of these monsters, the one whose cost to this hero is nearest to what its floor asks, so that the choice is close. */
export function postSentry(candidates: readonly Foe[], number: number, stake: Stake, kind: HeroKind): Foe {
  const hero = HEROES[kind];
  const { cost, grown } = STAGES[number - 1].sentry;
  const price = SENTRY_MARKUP[kind] * cost;
  const figures = { ...hero, strength: hero.strength + grown.strength, defense: hero.defense + grown.defense };
  const usual = { ...figures, maxHealth: hero.health, potions: 0, arrows: 0, focus: 0, items: [] };
  const sentries = SENTRY_EASINGS.flatMap((less) =>
    candidates.map(
      (foe): Foe => ({ ...foe, strength: foe.strength - less, speed: SENTRY_SPEED, role: 'sentry', stake }),
    ),
  );
  const misses = sentries.map((foe) => Math.abs((leastDamage(usual, openBattle(foe), RUN_RULES) ?? Infinity) - price));
  return sentries[misses.indexOf(Math.min(...misses))];
}
