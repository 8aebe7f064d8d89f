import { pick } from '../core/random.ts';
import { BATS, PIT, WUMPUS } from '../core/rules/scenario.ts';
import type { HuntSettings } from '../settings/settings.ts';
import { type Approach, Layout } from './layout.ts';
import type { Site } from './site.ts';
import { Ways } from './ways.ts';

export function layOutHunt(site: Site, { players, pits, bats }: HuntSettings, approach: Approach): Layout {
  const layout = new Layout(site, approach);
  const rank = layout.farRank(1, approach.horizon - 1);
  const fromStart = new Ways(site.cave, layout.starts[0], rank + 1);
  // Each player's way must fit in the rooms that the pits leave, even if the two share none.
  const mostMoves = Math.floor((site.rooms.length - pits - 1) / players);
  const way = fromStart.to(fromStart.rooms[rank]).slice(0, mostMoves + 1);
  const [lair] = way.splice(-1);
  layout.hazards[lair] = WUMPUS;
  layout.addWay(way);
  if (players === 2) addSecondPlayer(layout, lair, way.length);
  layout.scatterHazard(PIT, pits);
  layout.scatterHazard(BATS, bats);
  return layout;
}

/** As far from the Wumpus as the first player, or one move off where no other room is. */
function addSecondPlayer(layout: Layout, lair: number, moves: number): void {
  const { site, starts } = layout;
  const fromLair = new Ways(site.cave, lair, site.rooms.length, moves + 1);
  const rings = [moves, moves - 1, moves + 1].map((distance) =>
    fromLair.ring(distance).filter((room) => room !== lair && room !== starts[0]),
  );
  const start = pick(site.random, rings.find((ring) => ring.length > 0) ?? []);
  layout.addStart(start);
  layout.addWay(fromLair.to(start).slice(1).reverse());
}
