import { adjacentRooms } from '../core/cave/passages.ts';
import { BATS, PIT, type Scenario } from '../core/rules/scenario.ts';
import { lightRoom } from '../core/rules/witness.ts';
import type { Layout } from './layout.ts';
import { Scout } from './scout.ts';

const MOST_ROUNDS = 4;

/**
 * Sends a scout along each player's paths, moving hazards out of sight wherever the proof sticks, until a fresh round
 * moves none. Gives that round's scouts, whose knowledge is honestly come by, or null if no round was clean.
 */
export function repair(layout: Layout, scenario: Scenario): Scout[] | null {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const lifted = { [PIT]: 0, [BATS]: 0 };
    const scouts = layout.starts.map((start, player) => {
      const scout = new Scout(scenario, player);
      for (const path of layout.paths) {
        if (path[0] === start) scout.follow(path, (room, next) => liftHazards(scout, room, next, lifted));
      }
      return scout;
    });
    if (lifted[PIT] + lifted[BATS] === 0) return scouts;
    const isUnseen = (room: number): boolean => scouts.every(({ view }) => !view.cells[room]);
    layout.scatterHazard(PIT, lifted[PIT], isUnseen);
    layout.scatterHazard(BATS, lifted[BATS], isUnseen);
  }
  return null;
}

/** Takes away the unlocated hazards beside `room` that cast doubt on `next`, and corrects the scout's clues. */
function liftHazards(
  scout: Scout,
  room: number,
  next: number,
  lifted: Record<typeof PIT | typeof BATS, number>,
): boolean {
  const { world, view, knowledge } = scout;
  const { hazards } = world.scenario;
  let changed = false;
  for (const tally of [knowledge.pits, knowledge.bats]) {
    if (tally.isClear(next) || tally.holds(next)) continue;
    for (const culprit of tally.clueIn(room).open) {
      if (!(hazards[culprit] & tally.hazard)) continue;
      hazards[culprit] &= ~tally.hazard;
      lifted[tally.hazard]++;
      changed = true;
      for (const witness of adjacentRooms(view, culprit)) {
        lightRoom(world, witness);
        world.journal.push(view.sightings, witness);
      }
    }
  }
  knowledge.catchUp();
  return changed;
}
