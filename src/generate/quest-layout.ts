import { pick } from '../core/random.ts';
import { isKeyFoe } from '../core/reason/knowledge.ts';
import { BATS, PIT, WUMPUS } from '../core/rules/scenario.ts';
import type { QuestSettings } from '../settings/settings.ts';
import { type Approach, Layout } from './layout.ts';
import type { Roster } from './roster.ts';
import { type Site, scatter } from './site.ts';
import { Ways } from './ways.ts';

const TRIES_FOR_A_CLEAR_WAY = 24;

export function layOutQuest(site: Site, settings: QuestSettings, roster: Roster, approach: Approach): Layout {
  const layout = new Layout(site, approach);
  const { hazards, occupants } = layout;
  const ways = new Ways(site.cave, layout.starts[0], approach.horizon);
  const { rooms } = ways;
  const station = (occupant: number, room: number): void => {
    occupants[room] = occupant;
    layout.addWay(ways.to(room));
  };

  // The guardians are nearer than the dragon, so it blocks neither; and one room is farther, for the Wumpus.
  const rank = layout.farRank(1 + roster.guardians.length, rooms.length - 2);
  station(roster.dragon, rooms[rank]);
  for (const guardian of roster.guardians) {
    const nearer = rooms.subarray(1, rank);
    station(
      guardian,
      roomAside(layout, ways, nearer.subarray(rank >> 3)) ??
        (nearer.findLast((room) => layout.isEmpty(room)) as number),
    );
  }
  const lair = roomAside(layout, ways, rooms.subarray(rooms.length >> 3)) ?? rooms[rooms.length - 1];
  hazards[lair] = WUMPUS;
  layout.addWay(ways.to(lair).slice(0, -1));

  const unplaced = roster.keepers.filter((keeper) => {
    const room = approach.open && isKeyFoe(roster.foes[keeper - 1]) ? roomAside(layout, ways, rooms) : null;
    if (room !== null) station(keeper, room);
    return room === null;
  });
  layout.scatterHazard(PIT, settings.pits);
  const isEmpty = (room: number): boolean => layout.isEmpty(room);
  const tests = approach.open
    ? [(room: number): boolean => !layout.isOnWay(room) && isEmpty(room), isEmpty]
    : [isEmpty];
  scatter(site, settings.monsters - roster.keepers.length + unplaced.length, tests, (room) => {
    occupants[room] = unplaced.pop() ?? pick(site.random, roster.rabble);
  });
  layout.scatterHazard(BATS, settings.bats);
  return layout;
}

/** A room that lies on no way, and whose own way passes nothing. */
function roomAside(layout: Layout, ways: Ways, choices: Int32Array): number | null {
  for (let tries = 0; tries < TRIES_FOR_A_CLEAR_WAY; tries++) {
    const room = pick(layout.site.random, choices);
    if (!layout.isOnWay(room) && ways.to(room).every((passed, index) => index === 0 || layout.isEmpty(passed)))
      return room;
  }
  return null;
}
