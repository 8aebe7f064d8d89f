import type { HeroKind } from '../content/bestiary.ts';
import { SENTRY_EASINGS, SENTRY_MARKUP, SENTRY_SPEED, STAGES } from '../content/descent.ts';
import type { Foe, Stake } from '../core/rules/scenario.ts';
import { usualCost } from './descent-prices.ts';

/** Of these monsters, the one whose cost to this hero is nearest to what its floor asks, so that the choice is close. */
export function postSentry(candidates: readonly Foe[], number: number, stake: Stake, kind: HeroKind): Foe {
  const price = SENTRY_MARKUP[kind] * STAGES[number - 1].sentry.cost;
  const sentries = SENTRY_EASINGS.flatMap((less) =>
    candidates.map(
      (foe): Foe => ({ ...foe, strength: foe.strength - less, speed: SENTRY_SPEED, role: 'sentry', firm: true, stake }),
    ),
  );
  const misses = sentries.map((foe) => Math.abs(usualCost(foe, number, kind) - price));
  return sentries[misses.indexOf(Math.min(...misses))];
}
