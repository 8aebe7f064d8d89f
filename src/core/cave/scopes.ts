import { type Cave, isRoom } from './grid.ts';
import { adjacentRooms } from './passages.ts';

// Which rooms a clue counts, in reading order. Each works both ways: if A gives B, B gives A.

type Offset = readonly [down: number, across: number];

const AROUND: readonly Offset[] = [-1, 0, 1].flatMap((down) =>
  [-1, 0, 1].flatMap((across): Offset[] => (down || across ? [[down, across]] : [])),
);
const CROSS: readonly Offset[] = [
  [-2, 0],
  [-1, 0],
  [0, -2],
  [0, -1],
  [0, 1],
  [0, 2],
  [1, 0],
  [2, 0],
];

/** The rooms at these offsets, in their order, short of rock and the edge. */
function roomsAt(cave: Cave, from: number, offsets: readonly Offset[]): number[] {
  const { rows, cols } = cave;
  const rooms: number[] = [];
  const fromRow = Math.floor(from / cols);
  const fromCol = from - fromRow * cols;
  for (let index = 0; index < offsets.length; index++) {
    const row = fromRow + offsets[index][0];
    const col = fromCol + offsets[index][1];
    if (row >= 0 && row < rows && col >= 0 && col < cols && isRoom(cave, row * cols + col))
      rooms.push(row * cols + col);
  }
  return rooms;
}

/** Both ways along a line, as far as rock or the edge. `from` has this `place` among the line's `length` cells. */
function roomsInLine(cave: Cave, from: number, step: number, place: number, length: number): number[] {
  let first = -1;
  while (place + first >= 0 && isRoom(cave, from + first * step)) first--;
  const rooms: number[] = [];
  for (let far = first + 1; place + far < length && (far === 0 || isRoom(cave, from + far * step)); far++) {
    if (far !== 0) rooms.push(from + far * step);
  }
  return rooms;
}

/** A map's shape never changes once it has clues like these, so each list is worked out once. */
function remembered(find: (cave: Cave, room: number) => number[]): (cave: Cave, room: number) => readonly number[] {
  const byMap = new WeakMap<Uint8Array, number[][]>();
  // Nearly every call is about the same map as the last.
  let cells: Uint8Array | undefined;
  let lists: number[][] = [];
  return (cave, room) => {
    if (cave.cells !== cells) {
      cells = cave.cells;
      lists = byMap.get(cells) ?? [];
      byMap.set(cells, lists);
    }
    lists[room] ??= find(cave, room);
    return lists[room];
  };
}

export const roomsAround = remembered((cave, room) => roomsAt(cave, room, AROUND));

export const roomsInCross = remembered((cave, room) => roomsAt(cave, room, CROSS));

export const roomsInRow = remembered((cave, room) => roomsInLine(cave, room, 1, room % cave.cols, cave.cols));

export const roomsInColumn = remembered((cave, room) =>
  roomsInLine(cave, room, cave.cols, Math.floor(room / cave.cols), cave.rows),
);

export const roomsWithinTwoMoves = remembered((cave, room) => {
  const near = adjacentRooms(cave, room).flatMap((next) => [next, ...adjacentRooms(cave, next)]);
  return [...new Set(near)].filter((other) => other !== room).sort((a, b) => a - b);
});

/** The room itself included. Empty for a dry room. */
export const roomsInPool = remembered(({ pools }, room) =>
  pools?.[room] ? [...pools.keys()].filter((cell) => pools[cell] === pools[room]) : [],
);
