import { type Impasse, impasseOf, isGate } from '../core/advise/floor-hints.ts';
import { areStairsWon, pitsLeft } from '../core/view/floor.ts';
import type { Match } from './match.ts';

/** A run is `lost` when nothing can be proven or visited, the stairs are not won, and no fight can be. */
export type Standstill = Impasse | 'lost';

/** It tells only that the hints have no move left, so it counts as none. */
export function standstillOf({ view, advisor }: Match): Standstill | null {
  if (!view.run || view.battle || view.choice || view.ending) return null;
  const impasse = impasseOf(view, advisor.knowledge);
  const mayBeLost = !areStairsWon(view) && (isGate(impasse) || pitsLeft(view) === 0);
  return mayBeLost && advisor.hint()?.action.type === 'resign' ? 'lost' : impasse;
}

/** The run was resigned only once it was `lost`. */
export function endedWithNoWayOn(match: Match): boolean {
  const { run, ending } = match.view;
  return run !== null && ending?.outcome === 'resigned' && match.beforeLast(() => standstillOf(match)) === 'lost';
}
