import type { Depth, Scenario } from '../core/rules/scenario.ts';
import type { Layout } from './layout.ts';
import { Shuffler } from './shuffler.ts';
import { shortfallOf, unprovenRooms } from './standard.ts';
import type { Reading, Survey } from './survey.ts';

/** After this many steps with no gain, a new layout is the better bet. */
const PATIENCE = 1500;
/** A move may add up to this much to the shortfall, though seldom near it, which lets the search out of dead ends. */
const SLACK = 5;

/** The steps left for a whole search. */
export interface Budget {
  readonly left: number;
  spend(steps: number): void;
}

/** A cave in which all that a win needs can be reached with no guess. */
export interface Candidate {
  readonly scenario: Scenario;
  readonly shortfall: number;
}

/**
 * Moves one thing at a time, and keeps each move that takes the cave little farther from the standard, or nearer.
 * Gives the nearest that it came.
 */
export function deepen(
  layout: Layout,
  scenario: Scenario,
  survey: Survey,
  wanted: Depth,
  budget: Budget,
): Candidate | null {
  const shuffler = new Shuffler(layout, scenario, survey);
  // Most readings agree, so each is played at every step only once it has been seen to fall short.
  const readings = survey.readings.slice(0, layout.starts.length);
  let isWinnable = false;
  let isStuck = false;
  const shortfallBy = (reading: Reading): number => {
    const found = survey.play(reading, wanted.compared > 0);
    isWinnable &&= found.unfound === 0;
    isStuck = found.unfound > 0 || unprovenRooms(found, survey.safeRooms) > 0;
    return shortfallOf(found, wanted, survey.safeRooms);
  };
  const shortfallUpTo = (most: number): number => {
    let sum = 0;
    isWinnable = true;
    for (const reading of readings) if (sum <= most) sum += shortfallBy(reading);
    return sum;
  };

  let best: Candidate | null = null;
  let [shortfall, least] = [Infinity, Infinity];
  for (let idle = 0; idle < PATIENCE && budget.left > 0; idle++) {
    budget.spend(1);
    if (shortfall < Infinity && !shuffler.move()) continue;
    const { random } = layout.carved;
    const allowed = shortfall + SLACK * random() * random();
    const after = shortfallUpTo(allowed);
    if (after > allowed) {
      shuffler.takeBack();
      continue;
    }
    shortfall = after;
    shuffler.takeStock(isStuck);
    if (shortfall === 0) {
      const stricter = survey.readings.findLast((reading) => shortfallBy(reading) > 0);
      if (!stricter) return { scenario, shortfall };
      readings.unshift(stricter);
      [shortfall, least] = [shortfallUpTo(Infinity), Infinity];
    }
    if (shortfall < least) [least, idle] = [shortfall, 0];
    if (isWinnable && shortfall < (best?.shortfall ?? Infinity)) {
      best = {
        scenario: { ...scenario, hazards: layout.hazards.slice(), occupants: layout.occupants.slice() },
        shortfall,
      };
    }
  }
  return best;
}
