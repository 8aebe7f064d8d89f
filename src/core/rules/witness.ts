import { type Direction, EXITS, firstExit, neighbour, opposite, ROOM } from '../cave/grid.ts';
import { follow } from '../cave/passages.ts';
import { type ClueKind, type ClueLayer, cluesCounting, roomsShowing } from '../view/clues.ts';
import { ENTERED, isVisited, livingHazards, VISITED } from '../view/view.ts';
import { ANY_HAZARD } from './scenario.ts';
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
  const { scenario, view } = world;
  const { cave, hazards } = scenario;
  // An exit that is known already was lit from its other end.
  while (cave.cells[room] & ~view.cells[room] & EXITS) {
    lightPassage(world, room, firstExit(cave.cells[room] & ~view.cells[room]));
  }
  showClues(world, room);
  // A monster's room on a floor is visited before it gives up its clue.
  if (isVisited(view, room)) world.journal.push(view.sightings, room);
  else witness(world, room, ENTERED | VISITED | hazards[room]);
}

/** Shows afresh the clues that count a room. */
export function recountClues(world: World, room: number): void {
  for (const at of roomsShowing(cluesCounting(world.view, room, ANY_HAZARD))) {
    showClues(world, at);
    world.journal.push(world.view.sightings, at);
  }
}

/** Gives whether the room had any to show. */
export function showClues(
  { scenario, view, journal }: World,
  room: number,
  only?: (kind: ClueKind) => boolean,
): boolean {
  const { cave, hazards, clues } = scenario;
  const living = livingHazards(view);
  let counted: readonly number[] = [];
  let last: ClueLayer | undefined;
  for (const layer of view.clues) {
    const { kind, hazard, rooms, shown } = layer;
    if ((clues && !clues.sets[clues.setOf[room]].includes(kind)) || only?.(kind) === false) continue;
    // As in `cluesAt`, kinds that count the same rooms share the search for them.
    if (rooms !== last?.rooms) counted = rooms(cave, room);
    last = layer;
    let count = 0;
    for (const other of counted) if (hazards[other] & hazard & living) count++;
    journal.setByte(shown, room, count + 1);
  }
  return last !== undefined;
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
