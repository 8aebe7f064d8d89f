import { type Random, randomBelow, randomStream } from '../random.ts';
import { type Digging, dig } from './digging.ts';
import { type Cave, EAST, exitCount, type Grid, mostWalls, NORTH, ROOM, SOUTH, WEST } from './grid.ts';
import { join } from './regions.ts';

interface MazePlan extends Grid {
  readonly seed: string;
  readonly walls: number;
  readonly tunnels: boolean;
}

/** Edges are shuffled in batches that fit the processor's cache. */
const BATCH = 8192;

/** The exit that an edge makes in the cell where it starts, and in the one where it ends. */
const NEAR_EXIT = Uint8Array.of(1 << EAST, 1 << SOUTH);
const FAR_EXIT = Uint8Array.of(1 << WEST, 1 << NORTH);

/** The share of the loops that are dug. The rest fall anywhere, so that some cross between bands and round the edges. */
const DUG = 0.96;
/** The most rows that are dug afresh: more than a screen shows. */
const BAND = 40;

interface Carving extends Cave {
  readonly parents: Int32Array;
  /** Pairs: the starting cell times two, plus one if the edge leads south rather than east; then the ending cell. */
  readonly edges: Int32Array;
  possibleWalls: number;
  wallsWanted: number;
}

/**
 * Digs chambers, then tunnels through the rock between them, and joins it all by Kruskal's algorithm. There, each edge
 * that would close a loop is a possible wall, and exactly `walls` of those are kept.
 */
export function carveMaze(plan: MazePlan): Cave {
  const { rows, cols, wrap, walls } = plan;
  const random = randomStream(plan.seed, 'maze');
  const cells = new Uint8Array(rows * cols);
  const parents = new Int32Array(cells.length);
  const edges = new Int32Array(2 * (BATCH + 2 * cols));
  const carving = { rows, cols, wrap, cells, parents, edges, possibleWalls: mostWalls(plan), wallsWanted: walls };

  carving.possibleWalls -= digBands(carving, DUG * (1 - walls / mostWalls(plan)) * (rows - 1) * (cols - 1), random);
  for (let row = 0; row < rows; ) {
    let size = 0;
    for (; row < rows && size < BATCH; row++) size = listClosedEdges(carving, row, size);
    carveBatch(carving, size, 1 + randomBelow(random, 2 ** 31 - 1));
  }
  markRooms(cells, plan.tunnels);
  return { rows, cols, wrap, cells: wrap ? rolled(carving, random) : cells };
}

/** Digging stops at the edges, so a wrapped cave is then rolled round until its edges run through chambers too. */
function rolled({ rows, cols, cells }: Cave, random: Random): Uint8Array {
  const [down, right] = [rows, cols].map((side) => 1 + randomBelow(random, side - 1));
  const result = new Uint8Array(cells.length);
  for (let row = 0; row < rows; row++) {
    const line = cells.subarray(row * cols, (row + 1) * cols);
    const first = ((row + down) % rows) * cols;
    result.set(line.subarray(cols - right), first);
    result.set(line.subarray(0, cols - right), first + right);
  }
  return result;
}

/** A large cave repeats one band of chambers, which is several times quicker. Its doors still differ everywhere. */
function digBands({ rows, cols, cells, parents }: Carving, loops: number, random: Random): number {
  let band: Digging | undefined;
  let dug = 0;
  for (let top = 0; top < rows; top += BAND) {
    const height = Math.min(BAND, rows - top);
    if (band?.rows !== height) band = dig(height, cols, Math.floor((loops * height) / rows), random);
    const first = top * cols;
    cells.set(band.cells, first);
    for (let cell = 0; cell < band.cells.length; cell++) parents[first + cell] = first + band.parents[cell];
    dug += band.loops;
  }
  return dug;
}

/** Each edge is written, and then kept only if it is closed, which spares a branch that could not be predicted. */
function listClosedEdges({ rows, cols, wrap, cells, edges }: Carving, row: number, size: number): number {
  let end = 2 * size;
  for (let col = 0, cell = row * cols; col < cols; col++, cell++) {
    const closed = ~cells[cell];
    if (wrap || col < cols - 1) {
      edges[end] = 2 * cell;
      edges[end + 1] = col < cols - 1 ? cell + 1 : cell - col;
      end += 2 * ((closed >> EAST) & 1);
    }
    if (wrap || row < rows - 1) {
      edges[end] = 2 * cell + 1;
      edges[end + 1] = row < rows - 1 ? cell + cols : col;
      end += 2 * ((closed >> SOUTH) & 1);
    }
  }
  return end >> 1;
}

/**
 * This loop runs up to a million times for the largest cave, so it stretches one number of the stream with xorshift, and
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

function markRooms(cells: Uint8Array, tunnels: boolean): void {
  const withRoomFlag = Uint8Array.from({ length: 16 }, (_, exits) =>
    tunnels && exitCount(exits) === 2 ? exits : exits | ROOM,
  );
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = withRoomFlag[cells[cell]];
}
