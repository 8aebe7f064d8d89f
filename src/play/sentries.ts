import type { Stake } from '../core/rules/scenario.ts';
import type { FloorStory } from '../core/view/view.ts';

export interface SentryFate {
  readonly fate: 'beaten' | 'outwitted';
  readonly stake: Stake;
}

/** What became of a floor's sentry. Null if it was left alone, or had no stake. */
export function fateOfSentry({ beaten, outwitted }: FloorStory): SentryFate | null {
  const stake = (outwitted ?? beaten.find((foe) => foe.stake))?.stake;
  return stake ? { fate: outwitted ? 'outwitted' : 'beaten', stake } : null;
}
