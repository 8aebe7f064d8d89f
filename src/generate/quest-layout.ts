import { pick } from '../core/random.ts';
import { isKeyFoe } from '../core/reason/knowledge.ts';
import { BATS, PIT, WUMPUS } from '../core/rules/scenario.ts';
import type { QuestSettings } from '../settings/settings.ts';
import { type CarvedCave, scatter } from './carved-cave.ts';
import { Layout, type Placement } from './layout.ts';
import { ShortestPaths } from './paths.ts';
import type { Roster } from './roster.ts';

const TRIES_FOR_A_CLEAR_PATH = 24;
/** The Wumpus and the prizes are not shown as landmarks, so they lie among this many rooms nearest the start. */
const UNMARKED_HORIZON = 1024;

export function layOutQuest(carved: CarvedCave, settings: QuestSettings, roster: Roster, placement: Placement): Layout {
  const layout = new Layout(carved, placement);
  const { hazards, occupants } = layout;
  const paths = new ShortestPaths(carved.cave, layout.starts[0], placement.horizon);
  const { rooms } = paths;
  const station = (occupant: number, room: number): void => {
    occupants[room] = occupant;
    layout.addPath(paths.to(room));
  };

  // The guardians are nearer than the dragon, so it blocks neither. One farther room is left for the Wumpus.
  const rank = layout.farRank(1 + roster.guardians.length, rooms.length - 2);
  station(roster.dragon, rooms[rank]);
  for (const guardian of roster.guardians) {
    const nearer = rooms.subarray(1, rank);
    station(
      guardian,
      roomAside(layout, paths, nearer.subarray(rank >> 3)) ??
        (nearer.findLast((room) => layout.isEmpty(room)) as number),
    );
  }
  const near = rooms.subarray(0, UNMARKED_HORIZON);
  const lair = roomAside(layout, paths, near.subarray(near.length >> 3)) ?? rooms[rooms.length - 1];
  hazards[lair] = WUMPUS;
  layout.addPath(paths.to(lair).slice(0, -1));

  const unplaced = roster.keepers.filter((keeper) => {
    const room = placement.open && isKeyFoe(roster.foes[keeper - 1]) ? roomAside(layout, paths, near) : null;
    if (room !== null) station(keeper, room);
    return room === null;
  });
  layout.scatterHazard(PIT, settings.pits);
  const isEmpty = (room: number): boolean => layout.isEmpty(room);
  const tests = placement.open
    ? [(room: number): boolean => !layout.isOnPath(room) && isEmpty(room), isEmpty]
    : [isEmpty];
  scatter(carved, settings.monsters - roster.keepers.length + unplaced.length, tests, (room) => {
    occupants[room] = unplaced.pop() ?? pick(carved.random, roster.rabble);
  });
  layout.scatterHazard(BATS, settings.bats);
  return layout;
}

/** A room off the paths laid so far, with only empty rooms between it and the start. */
function roomAside(layout: Layout, paths: ShortestPaths, choices: Int32Array): number | null {
  for (let tries = 0; tries < TRIES_FOR_A_CLEAR_PATH; tries++) {
    const room = pick(layout.carved.random, choices);
    if (!layout.isOnPath(room) && paths.to(room).every((passed, index) => index === 0 || layout.isEmpty(passed)))
      return room;
  }
  return null;
}
