export interface Grid {
  readonly rows: number;
  readonly cols: number;
  readonly wrap: boolean;
}

/** One byte for each cell, row by row: a bit for each exit, and `ROOM`. */
export interface Cave extends Grid {
  readonly cells: Uint8Array;
  /** For each cell, 0 or the number of the pool that it lies in. */
  readonly pools?: Uint8Array;
}

export type Direction = 0 | 1 | 2 | 3;
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
export const DIRECTIONS: readonly Direction[] = [NORTH, EAST, SOUTH, WEST];
export const ROW_STEP: readonly number[] = [-1, 0, 1, 0];
export const COL_STEP: readonly number[] = [0, 1, 0, -1];

export const EXITS = 15;
export const ROOM = 16;
export const NOWHERE = -1;

export function opposite(dir: Direction): Direction {
  return (dir ^ 2) as Direction;
}

export function hasExit(cave: Cave, cell: number, dir: Direction): boolean {
  return (cave.cells[cell] & (1 << dir)) !== 0;
}

export function isRoom(cave: Cave, cell: number): boolean {
  return (cave.cells[cell] & ROOM) !== 0;
}

export function exitCount(cellByte: number): number {
  return (cellByte & 1) + ((cellByte >> 1) & 1) + ((cellByte >> 2) & 1) + ((cellByte >> 3) & 1);
}

/** The first direction in a set of exit bits. `exits &= exits - 1` then drops it, so a loop never tests a wall. */
export function firstExit(exits: number): Direction {
  return (31 - Math.clz32(exits & -exits)) as Direction;
}

/** The next cell. It always wraps: an unwrapped cave has no exit across its edge to ask about. */
export function neighbour({ rows, cols }: Grid, cell: number, dir: Direction): number {
  switch (dir) {
    case NORTH:
      return cell < cols ? cell + (rows - 1) * cols : cell - cols;
    case EAST:
      return (cell + 1) % cols === 0 ? cell + 1 - cols : cell + 1;
    case SOUTH:
      return cell >= (rows - 1) * cols ? cell - (rows - 1) * cols : cell + cols;
    case WEST:
      return cell % cols === 0 ? cell + cols - 1 : cell - 1;
  }
}

export function cellAt({ cols }: Grid, row: number, col: number): number {
  return row * cols + col;
}

export function rowCol({ cols }: Grid, cell: number): [row: number, col: number] {
  return [Math.floor(cell / cols), cell % cols];
}

/** The walls of a perfect maze, which is as many as a connected cave can hold. */
export function mostWalls({ rows, cols, wrap }: Grid): number {
  return wrap ? rows * cols + 1 : (rows - 1) * (cols - 1);
}
