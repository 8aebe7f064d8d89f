import { randomBelow, randomStream } from '../random.ts';
import { type Cave, EAST, exitCount, type Grid, mostWalls, neighbour, opposite, ROOM, SOUTH } from './grid.ts';

export interface MazePlan extends Grid {
  readonly seed: string;
  readonly walls: number;
  readonly tunnels: boolean;
}

/** Edges are shuffled in batches that fit the processor's cache; one batch holds all of a 64×64 cave. */
const BATCH = 8192;

/**
 * Kruskal's algorithm. Each edge that would close a loop is a possible wall, and exactly `walls` of those are kept.
 * An edge is its cell times two, plus one if it leads south rather than east.
 */
export function carveMaze(plan: MazePlan): Cave {
  const { rows, cols, wrap } = plan;
  const random = randomStream(plan.seed, 'maze');
  const cells = new Uint8Array(rows * cols);
  const parents = new Int32Array(cells.length).fill(-1);
  const batch = new Int32Array(BATCH + 2 * cols);
  let possibleWalls = mostWalls(plan);
  let wallsWanted = plan.walls;

  for (let row = 0; row < rows; ) {
    let size = 0;
    for (; row < rows && size < BATCH; row++) size = listEdges(plan, row, batch, size);
    while (size > 0) {
      const chosen = randomBelow(random, size);
      const edge = batch[chosen];
      batch[chosen] = batch[--size];
      const cell = edge >> 1;
      const dir = edge & 1 ? SOUTH : EAST;
      const next = neighbour(plan, cell, dir);
      if (!join(parents, cell, next) && random() * possibleWalls-- < wallsWanted) {
        wallsWanted--;
      } else {
        cells[cell] |= 1 << dir;
        cells[next] |= 1 << opposite(dir);
      }
    }
  }
  markRooms(cells, plan.tunnels);
  return { rows, cols, wrap, cells };
}

function listEdges({ rows, cols, wrap }: Grid, row: number, batch: Int32Array, start: number): number {
  let size = start;
  for (let col = 0; col < cols; col++) {
    const edge = 2 * (row * cols + col);
    if (wrap || col < cols - 1) batch[size++] = edge;
    if (wrap || row < rows - 1) batch[size++] = edge + 1;
  }
  return size;
}

/** Union by size, where a root holds its size negated. False if the cells were joined already. */
function join(parents: Int32Array, first: number, second: number): boolean {
  const a = rootOf(parents, first);
  const b = rootOf(parents, second);
  if (a === b) return false;
  const larger = parents[a] < parents[b] ? a : b;
  const smaller = a + b - larger;
  parents[larger] += parents[smaller];
  parents[smaller] = larger;
  return true;
}

function rootOf(parents: Int32Array, cell: number): number {
  let root = cell;
  while (parents[root] >= 0) root = parents[root];
  if (root !== cell) parents[cell] = root;
  return root;
}

function markRooms(cells: Uint8Array, tunnels: boolean): void {
  const withRoomFlag = Uint8Array.from({ length: 16 }, (_, exits) =>
    tunnels && exitCount(exits) === 2 ? exits : exits | ROOM,
  );
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = withRoomFlag[cells[cell]];
}
