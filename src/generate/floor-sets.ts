import { type Cave, EXITS, firstExit, neighbour, ROOM, rowCol } from '../core/cave/grid.ts';
import { roomsAround, roomsInCross } from '../core/cave/scopes.ts';
import { CLUE_KINDS, type ClueKind } from '../core/view/clues.ts';
import { addRooms, has, type RoomSets, setsOf, WORDS } from './room-sets.ts';

// What a floor's shape decides, as a set for each cell.

type Reach = (cave: Cave, room: number) => readonly number[];

const NEAR = 2;
/** These pass through rock and walls, so on every floor they are those of a bare board, less the rock. */
const UNHINDERED: readonly Reach[] = [roomsAround, roomsInCross];
const onBareBoards = new Map<Reach, RoomSets[]>();

function onBareBoard(reach: Reach, size: number): RoomSets {
  const bySize = onBareBoards.get(reach) ?? [];
  if (!bySize[size]) {
    const board = { rows: size, cols: size, wrap: false, cells: new Uint8Array(size * size).fill(ROOM) };
    bySize[size] = setsOf(Array.from(board.cells, (_, cell) => reach(board, cell)));
    onBareBoards.set(reach, bySize);
  }
  return bySize[size];
}

/** Adds what each room's clue of this kind counts to the sets that start at `from`. */
export function addScopes(sets: RoomSets, from: number, kind: ClueKind, cave: Cave, rooms: RoomSets): void {
  const reach = CLUE_KINDS[kind].rooms;
  const bare = UNHINDERED.includes(reach) ? onBareBoard(reach, cave.cols) : null;
  for (let cell = 0; cell < cave.cells.length; cell++) {
    if (!has(rooms, cell)) continue;
    const start = WORDS * cell;
    if (bare) for (let word = 0; word < WORDS; word++) sets[from + start + word] = bare[start + word] & rooms[word];
    else addRooms(sets, from + start, reach(cave, cell));
  }
}

/** The cells within a few steps, through rock and walls. */
export function nearSetsOf(cave: Cave): RoomSets {
  return onBareBoard(cellsNear, cave.cols);
}

function cellsNear(cave: Cave, centre: number): number[] {
  const [centreRow, centreCol] = rowCol(cave, centre);
  return [...cave.cells.keys()].filter((cell) => {
    const [row, col] = rowCol(cave, cell);
    return Math.abs(row - centreRow) + Math.abs(col - centreCol) <= NEAR;
  });
}

/** A floor has no tunnels, so each exit leads to the next cell. */
export function neighboursOf(cave: Cave): RoomSets {
  const sets = new Int32Array(WORDS * cave.cells.length);
  for (let cell = 0; cell < cave.cells.length; cell++) {
    for (let exits = cave.cells[cell] & EXITS; exits; exits &= exits - 1) {
      const next = neighbour(cave, cell, firstExit(exits));
      sets[WORDS * cell + (next >> 5)] |= 1 << next;
    }
  }
  return sets;
}
