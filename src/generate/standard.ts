import type { Depth } from '../core/rules/scenario.ts';
import type { Finding } from './survey.ts';

const LEAST_SHARE_PROVABLE = 0.85;

/** What each fault adds to a shortfall. Comparisons are by far the hardest to come by, so they weigh the most. */
const COST = {
  comparison: 30,
  /** One that comes after the goal is nearly as good, since the goal is easily moved. */
  comparisonBeforeGoal: 12,
  unfound: 6,
  givenAway: 3,
  startsWithClue: 3,
  stall: 2,
  unprovenRoom: 1,
  stallOfLeg: 1,
  dullRoom: 0.25,
};

/** How far a cave is from the standard, or 0 if it meets it. Besides depth, that asks for stalls all along the way. */
export function shortfallOf(found: Finding, wanted: Depth, safeRooms: number): number {
  const longestStretch = Math.ceil((2 * safeRooms) / (wanted.stalls + 2));
  const shortestLeg = Math.floor(wanted.stalls / 3);
  return (
    COST.comparison * lack(wanted.compared, found.compared + found.comparedAfterGoal) +
    COST.comparisonBeforeGoal * lack(wanted.compared, found.compared) +
    COST.unfound * Math.sqrt(found.unfound) +
    COST.givenAway * Number(found.isGivenAway) +
    COST.startsWithClue * Number(found.startsWithClue) +
    COST.stall * lack(wanted.stalls, found.stalls) +
    COST.unprovenRoom * unprovenRooms(found, safeRooms) +
    COST.stallOfLeg * found.legs.reduce((sum, stalls) => sum + lack(shortestLeg, stalls), 0) +
    COST.dullRoom * found.stretches.reduce((sum, rooms) => sum + lack(rooms, longestStretch), 0)
  );
}

/** How many more of the safe rooms should be provable. */
export function unprovenRooms({ roomsEntered }: Finding, safeRooms: number): number {
  return lack(Math.ceil(LEAST_SHARE_PROVABLE * safeRooms), roomsEntered);
}

function lack(wanted: number, found: number): number {
  return Math.max(0, wanted - found);
}
