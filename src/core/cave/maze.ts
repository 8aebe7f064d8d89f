import { randomBelow, randomStream } from '../random.ts';
import { type Cave, EAST, exitCount, type Grid, mostWalls, NORTH, ROOM, SOUTH, WEST } from './grid.ts';

interface MazePlan extends Grid {
  readonly seed: string;
  readonly walls: number;
  readonly tunnels: boolean;
}

/** Edges are shuffled in batches that fit the processor's cache; one batch holds all of a 64×64 cave. */
const BATCH = 8192;

/** The exit that an edge makes in the cell where it starts, and in the one where it ends. */
const NEAR_EXIT = Uint8Array.of(1 << EAST, 1 << SOUTH);
const FAR_EXIT = Uint8Array.of(1 << WEST, 1 << NORTH);

interface Carving {
  readonly cells: Uint8Array;
  /** The cells joined so far, as trees in which a root is its own parent. */
  readonly parents: Int32Array;
  /** Pairs: the starting cell times two, plus one if the edge leads south rather than east; then the ending cell. */
  readonly edges: Int32Array;
  possibleWalls: number;
  wallsWanted: number;
}

/** Kruskal's algorithm. Each edge that would close a loop is a possible wall, and exactly `walls` of those are kept. */
export function carveMaze(plan: MazePlan): Cave {
  const { rows, cols, wrap } = plan;
  const random = randomStream(plan.seed, 'maze');
  const cells = new Uint8Array(rows * cols);
  const parents = new Int32Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) parents[cell] = cell;
  const edges = new Int32Array(2 * (BATCH + 2 * cols));
  const carving = { cells, parents, edges, possibleWalls: mostWalls(plan), wallsWanted: plan.walls };

  for (let row = 0; row < rows; ) {
    let size = 0;
    for (; row < rows && size < BATCH; row++) size = listEdges(plan, row, edges, size);
    carveBatch(carving, size, 1 + randomBelow(random, 2 ** 31 - 1));
  }
  markRooms(cells, plan.tunnels);
  return { rows, cols, wrap, cells };
}

function listEdges({ rows, cols, wrap }: Grid, row: number, edges: Int32Array, size: number): number {
  let end = 2 * size;
  for (let col = 0, cell = row * cols; col < cols; col++, cell++) {
    if (wrap || col < cols - 1) {
      edges[end++] = 2 * cell;
      edges[end++] = col < cols - 1 ? cell + 1 : cell - col;
    }
    if (wrap || row < rows - 1) {
      edges[end++] = 2 * cell + 1;
      edges[end++] = row < rows - 1 ? cell + cols : col;
    }
  }
  return end >> 1;
}

/**
 * This loop runs two million times for the largest cave, so it stretches one number of the stream with xorshift, and
 * uses arithmetic in place of branches that the processor could not predict.
 */
function carveBatch(carving: Carving, size: number, seed: number): void {
  const { cells, parents, edges } = carving;
  let { possibleWalls, wallsWanted } = carving;
  let bits = seed | 0;
  for (let left = size; left > 0; left--) {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    const chosen = 2 * (((bits & 0xffff) * left) >>> 16);
    const edge = edges[chosen];
    const far = edges[chosen + 1];
    edges[chosen] = edges[2 * left - 2];
    edges[chosen + 1] = edges[2 * left - 1];

    const closesLoop = join(parents, edge >> 1, far);
    const wall = closesLoop & Number((bits >>> 1) * possibleWalls < wallsWanted * 0x80000000);
    possibleWalls -= closesLoop;
    wallsWanted -= wall;
    cells[edge >> 1] |= NEAR_EXIT[edge & 1] & (wall - 1);
    cells[far] |= FAR_EXIT[edge & 1] & (wall - 1);
  }
  carving.possibleWalls = possibleWalls;
  carving.wallsWanted = wallsWanted;
}

/** Gives 1 if the cells were joined already. The earlier root is kept, as it has mostly had longer to grow. */
function join(parents: Int32Array, first: number, second: number): number {
  const a = rootOf(parents, first);
  const b = rootOf(parents, second);
  const earlier = b + ((a - b) & ((a - b) >> 31));
  parents[a + b - earlier] = earlier;
  parents[first] = earlier;
  parents[second] = earlier;
  return Number(a === b);
}

function rootOf(parents: Int32Array, cell: number): number {
  let root = parents[parents[cell]];
  while (parents[root] !== root) {
    parents[root] = parents[parents[root]];
    root = parents[root];
  }
  return root;
}

function markRooms(cells: Uint8Array, tunnels: boolean): void {
  const withRoomFlag = Uint8Array.from({ length: 16 }, (_, exits) =>
    tunnels && exitCount(exits) === 2 ? exits : exits | ROOM,
  );
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = withRoomFlag[cells[cell]];
}
