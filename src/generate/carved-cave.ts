import { type Cave, cellAt, isRoom, ROOM } from '../core/cave/grid.ts';
import { carveMaze } from '../core/cave/maze.ts';
import { pick, type Random, randomStream } from '../core/random.ts';
import type { CaveSettings } from '../settings/settings.ts';

export type RoomTest = (room: number) => boolean;

/** A carved cave, ready for its contents. */
export interface CarvedCave {
  readonly cave: Cave;
  readonly rooms: Int32Array;
  /** The room that the settings ask the first player to start in. */
  readonly start: number | null;
  readonly random: Random;
}

/** Widens tunnels until there are `roomsNeeded` rooms, so that the contents fit whatever the seed. */
export function carveCave(settings: CaveSettings, roomsNeeded: number): CarvedCave {
  const cave = carveMaze(settings);
  const random = randomStream(settings.seed, 'contents');
  const [row, col] = settings.start?.split(',').map(Number) ?? [];
  const start = settings.start ? cellAt(cave, row, col) : null;
  if (start !== null) cave.cells[start] |= ROOM;

  const carved = { cave, rooms: listCells(cave, ROOM), start, random };
  if (carved.rooms.length >= roomsNeeded) return carved;
  const widen = (cell: number): void => {
    cave.cells[cell] |= ROOM;
  };
  const isTunnel = (cell: number): boolean => !isRoom(cave, cell);
  scatter({ rooms: listCells(cave, 0), random }, roomsNeeded - carved.rooms.length, [isTunnel], widen);
  return { ...carved, rooms: listCells(cave, ROOM) };
}

function listCells({ cells }: Cave, kind: typeof ROOM | 0): Int32Array {
  const listed = new Int32Array(cells.length);
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    listed[count] = cell;
    count += Number((cells[cell] & ROOM) === kind);
  }
  return listed.subarray(0, count);
}

/** Among more rooms than `from`, picks made anywhere would each miss the processor's cache. */
const SWEEP = { from: 100_000, window: 4096 };

/** In a huge cave, makes `count` picks from a window that slides over the rooms, and gives how many it filled. */
function sweep(
  { rooms, random }: Pick<CarvedCave, 'rooms' | 'random'>,
  count: number,
  fits: RoomTest,
  fill: (room: number) => void,
): number {
  if (rooms.length < SWEEP.from || count < SWEEP.window || count >= rooms.length / 4) return 0;
  const stride = rooms.length / count;
  let filled = 0;
  for (let picks = 0; picks < count; picks++) {
    const index = Math.floor(picks * stride + random() * SWEEP.window);
    const room = rooms[index < rooms.length ? index : index - rooms.length];
    if (!fits(room)) continue;
    fill(room);
    filled++;
  }
  return filled;
}

/**
 * Fills `count` random rooms: first those that pass the first test, and when they run out those that pass the next.
 * `fill` must make its room fail every test.
 */
export function scatter(
  { rooms, random }: Pick<CarvedCave, 'rooms' | 'random'>,
  count: number,
  tests: readonly RoomTest[],
  fill: (room: number) => void,
): void {
  let left = count - sweep({ rooms, random }, count, tests[0], fill);
  for (const fits of tests) {
    // Random picks are quickest while most rooms fit. Once too many miss, one pass over all the rooms takes over.
    for (let misses = 0; left > 0 && misses < 16 + (count - left) && count < rooms.length / 4; ) {
      const room = pick(random, rooms);
      if (fits(room)) {
        fill(room);
        left--;
      } else misses++;
    }
    if (left === 0) return;
    let fitting = 0;
    for (let index = 0; index < rooms.length; index++) fitting += Number(fits(rooms[index]));
    for (let index = 0; fitting > 0 && left > 0; index++) {
      if (!fits(rooms[index])) continue;
      if (left >= fitting || random() * fitting < left) {
        fill(rooms[index]);
        left--;
      }
      fitting--;
    }
  }
}
