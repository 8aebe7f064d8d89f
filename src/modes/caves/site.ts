import { type Cave, cellAt, isRoom, ROOM } from '../../core/cave/grid.ts';
import { carveMaze } from '../../core/cave/maze.ts';
import { type Random, randomBelow, randomStream } from '../../core/random.ts';
import type { CaveSettings } from '../settings/settings.ts';

export type RoomTest = (room: number) => boolean;

/** A carved cave, ready for its contents. */
export interface Site {
  readonly cave: Cave;
  /** In no lasting order. */
  readonly rooms: Int32Array;
  /** The room that the settings ask the first player to start in. */
  readonly start: number | null;
  readonly random: Random;
}

/** Widens tunnels until there are `roomsNeeded` rooms, so that the contents fit whatever the seed. */
export function prepareSite(settings: CaveSettings, roomsNeeded: number): Site {
  const cave = carveMaze(settings);
  const random = randomStream(settings.seed, 'contents');
  const [row, col] = settings.start?.split(',').map(Number) ?? [];
  const start = settings.start ? cellAt(cave, row, col) : null;
  if (start !== null) cave.cells[start] |= ROOM;

  const cells = new Int32Array(cave.cells.length);
  let count = sortRoomsFirst(cave, cells);
  for (; count < roomsNeeded; count++) cave.cells[drawNext(random, cells, count)] |= ROOM;
  return { cave, rooms: cells.subarray(0, count), start, random };
}

function sortRoomsFirst(cave: Cave, cells: Int32Array): number {
  let rooms = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    // Writing to both ends spares a branch that the processor could not predict; the wrong one is written over.
    cells[rooms] = cell;
    cells[cells.length - 1 - (cell - rooms)] = cell;
    rooms += Number(isRoom(cave, cell));
  }
  return rooms;
}

/** One step of a shuffle. */
function drawNext(random: Random, items: Int32Array, index: number): number {
  const chosen = index + randomBelow(random, items.length - index);
  const item = items[chosen];
  items[chosen] = items[index];
  items[index] = item;
  return item;
}

/** Fills `count` random rooms, using each test only when no more rooms pass the one before it. */
export function scatter(
  { rooms, random }: Site,
  count: number,
  tests: readonly RoomTest[],
  fill: (room: number) => void,
): void {
  let left = count;
  for (const fits of tests) {
    for (let index = 0; index < rooms.length && left > 0; index++) {
      const room = drawNext(random, rooms, index);
      if (!fits(room)) continue;
      fill(room);
      left--;
    }
  }
}
