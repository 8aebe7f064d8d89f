import { type Cave, isRoom } from './grid.ts';
import { adjacentRooms } from './passages.ts';

// Which rooms a clue counts. Each works both ways: if A gives B, B gives A.

type Offset = readonly [down: number, across: number];

const AROUND: readonly Offset[] = [-1, 0, 1].flatMap((down) =>
  [-1, 0, 1].flatMap((across): Offset[] => (down || across ? [[down, across]] : [])),
);
const CROSS: readonly Offset[] = [-2, -1, 1, 2].flatMap((far): Offset[] => [
  [far, 0],
  [0, far],
]);

/** The rooms at these offsets, in their order, short of rock and the edge. */
function roomsAt(cave: Cave, from: number, offsets: readonly Offset[]): number[] {
  const { rows, cols } = cave;
  const rooms: number[] = [];
  for (const offset of offsets) {
    const row = Math.floor(from / cols) + offset[0];
    const col = (from % cols) + offset[1];
    if (row >= 0 && row < rows && col >= 0 && col < cols && isRoom(cave, row * cols + col))
      rooms.push(row * cols + col);
  }
  return rooms;
}

function asFarAsRock(cave: Cave, from: number, step: Offset): number[] {
  return roomsAt(cave, from, [step]).flatMap((room) => [room, ...asFarAsRock(cave, room, step)]);
}

/** A map's shape never changes once it has clues like these, so each list is worked out once. */
function remembered(find: (cave: Cave, room: number) => number[]): (cave: Cave, room: number) => readonly number[] {
  const byMap = new WeakMap<Uint8Array, number[][]>();
  return (cave, room) => {
    const lists = byMap.get(cave.cells) ?? [];
    if (lists.length === 0) byMap.set(cave.cells, lists);
    lists[room] ??= find(cave, room).sort((a, b) => a - b);
    return lists[room];
  };
}

export const roomsAround = remembered((cave, room) => roomsAt(cave, room, AROUND));

export const roomsInCross = remembered((cave, room) => roomsAt(cave, room, CROSS));

export const roomsInRow = remembered((cave, room) => [-1, 1].flatMap((way) => asFarAsRock(cave, room, [0, way])));

export const roomsInColumn = remembered((cave, room) => [-1, 1].flatMap((way) => asFarAsRock(cave, room, [way, 0])));

export const roomsWithinTwoMoves = remembered((cave, room) => {
  const near = adjacentRooms(cave, room).flatMap((next) => [next, ...adjacentRooms(cave, next)]);
  return [...new Set(near)].filter((other) => other !== room);
});

/** The room itself included. Empty for a dry room. */
export const roomsInPool = remembered(({ pools }, room) =>
  pools?.[room] ? [...pools.keys()].filter((cell) => pools[cell] === pools[room]) : [],
);
