import { type Cave, isRoom, rowCol } from './grid.ts';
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

/** The room at an offset, as a list of one; empty for rock and beyond the edge. */
function roomAt(cave: Cave, from: number, [down, across]: Offset): number[] {
  const [row, col] = rowCol(cave, from);
  const isWithin = row + down >= 0 && row + down < cave.rows && col + across >= 0 && col + across < cave.cols;
  const cell = from + down * cave.cols + across;
  return isWithin && isRoom(cave, cell) ? [cell] : [];
}

function asFarAsRock(cave: Cave, from: number, step: Offset): number[] {
  return roomAt(cave, from, step).flatMap((room) => [room, ...asFarAsRock(cave, room, step)]);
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

export const roomsAround = remembered((cave, room) => AROUND.flatMap((offset) => roomAt(cave, room, offset)));

export const roomsInCross = remembered((cave, room) => CROSS.flatMap((offset) => roomAt(cave, room, offset)));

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
