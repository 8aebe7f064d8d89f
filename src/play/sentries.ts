import type { Stake } from '../core/rules/scenario.ts';
import { sentryRoom, watchedRooms } from '../core/view/sentries.ts';
import type { FloorStory, View } from '../core/view/view.ts';

/** The rooms that stand between the hero and the Focus of this floor's sentry. */
export function sentryWatch(view: View): number[] {
  const sentry = sentryRoom(view);
  return sentry === undefined ? [] : watchedRooms(view, sentry);
}

export interface SentryFate {
  readonly fate: 'beaten' | 'outwitted';
  readonly stake: Stake;
}

/** What became of a floor's sentry. Null if it was left alone, or had no stake. */
export function fateOfSentry({ beaten, outwitted }: FloorStory): SentryFate | null {
  const stake = (outwitted ?? beaten.find((foe) => foe.stake))?.stake;
  return stake ? { fate: outwitted ? 'outwitted' : 'beaten', stake } : null;
}
