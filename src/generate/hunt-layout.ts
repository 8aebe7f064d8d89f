import { pick } from '../core/random.ts';
import { BATS, PIT, WUMPUS } from '../core/rules/scenario.ts';
import type { HuntSettings } from '../settings/settings.ts';
import type { CarvedCave } from './carved-cave.ts';
import { Layout, type Placement } from './layout.ts';
import { ShortestPaths } from './paths.ts';

export function layOutHunt(carved: CarvedCave, { players, pits, bats }: HuntSettings, placement: Placement): Layout {
  const layout = new Layout(carved, placement);
  const rank = layout.farRank(1, placement.horizon - 1);
  const fromStart = new ShortestPaths(carved.cave, layout.starts[0], rank + 1);
  // Each player's path must fit in the rooms that the pits leave, even if the two share none.
  const mostMoves = Math.floor((carved.rooms.length - pits - 1) / players);
  const path = fromStart.to(fromStart.rooms[rank]).slice(0, mostMoves + 1);
  const [lair] = path.splice(-1);
  layout.hazards[lair] = WUMPUS;
  layout.addPath(path);
  if (players === 2) addSecondPlayer(layout, lair, path.length);
  layout.scatterHazard(PIT, pits);
  layout.scatterHazard(BATS, bats);
  return layout;
}

/** As far from the Wumpus as the first player, or one move off where no other room is. */
function addSecondPlayer(layout: Layout, lair: number, moves: number): void {
  const { carved, starts } = layout;
  const fromLair = new ShortestPaths(carved.cave, lair, carved.rooms.length, moves + 1);
  const rings = [moves, moves - 1, moves + 1].map((distance) =>
    fromLair.ring(distance).filter((room) => room !== lair && room !== starts[0]),
  );
  const start = pick(carved.random, rings.find((ring) => ring.length > 0) ?? []);
  layout.addStart(start);
  layout.addPath(fromLair.to(start).slice(1).reverse());
}
