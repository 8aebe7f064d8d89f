import { SENTRY_EASINGS, SENTRY_MARKUP, SENTRY_SPEED } from '../content/descent.ts';
import type { Foe, Stake } from '../core/rules/scenario.ts';
import { type Meeting, usualCost } from './descent-costs.ts';

/** Of these monsters, the one whose cost to this hero is nearest to what its floor asks, so that the choice is close. */
export function postSentry(candidates: readonly Foe[], stake: Stake, meeting: Meeting): Foe {
  const price = SENTRY_MARKUP[meeting.hero] * meeting.stage.sentry.cost;
  const sentries = SENTRY_EASINGS.flatMap((less) =>
    candidates.map(
      (foe): Foe => ({ ...foe, strength: foe.strength - less, speed: SENTRY_SPEED, role: 'sentry', firm: true, stake }),
    ),
  );
  const misses = sentries.map((foe) => Math.abs(usualCost(foe, meeting) - price));
  return sentries[misses.indexOf(Math.min(...misses))];
}
