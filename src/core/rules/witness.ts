import { DIRECTIONS, type Direction, hasExit, neighbour, opposite, ROOM } from '../cave/grid.ts';
import { adjacentRooms, follow } from '../cave/passages.ts';
import { ENTERED, packClues, VISITED } from '../view/view.ts';
import { BATS, PIT, WUMPUS } from './scenario.ts';
import type { World } from './world.ts';

/** Records what was learned about a room's hazards. */
export function witness({ view, journal }: World, room: number, flags: number): void {
  if ((view.known[room] & flags) === flags) return;
  journal.raise(view.cells, room, ROOM);
  journal.raise(view.known, room, flags);
  journal.push(view.sightings, room);
}

/** Copies a room, its clues and its tunnels into the view, up to the mouths of the adjacent rooms. */
export function lightRoom(world: World, room: number): void {
  const { scenario, view, journal } = world;
  const { cave, hazards } = scenario;
  for (const exit of DIRECTIONS) {
    // A known mouth means that its tunnel was lit from the other end.
    if (hasExit(cave, room, exit) && !hasExit(view, room, exit)) lightPassage(world, room, exit);
  }
  const clues = { draft: 0, wings: 0, stench: false };
  for (const next of adjacentRooms(cave, room)) {
    if (hazards[next] & PIT) clues.draft++;
    if (hazards[next] & BATS) clues.wings++;
    if (hazards[next] & WUMPUS && view.wumpus === 'alive') clues.stench = true;
  }
  journal.setByte(view.clues, room, packClues(clues));
  witness(world, room, ENTERED | VISITED | hazards[room]);
}

function lightPassage(world: World, room: number, exit: Direction): void {
  const { scenario, view, journal } = world;
  const steps: Direction[] = [];
  follow(scenario.cave, room, exit, steps);
  const end = tracePassage(world, view.cells, room, steps, 0);
  journal.raise(view.cells, end, ROOM);
}

/** Sets the exit bits along a walk in a layer of the view, and gives the cell where it ends. */
export function tracePassage(
  { view, journal }: World,
  layer: Uint8Array,
  from: number,
  steps: readonly Direction[],
  shift: number,
): number {
  let cell = from;
  for (const dir of steps) {
    journal.raise(layer, cell, 1 << (dir + shift));
    cell = neighbour(view, cell, dir);
    journal.raise(layer, cell, 1 << (opposite(dir) + shift));
  }
  return cell;
}
