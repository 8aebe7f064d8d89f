import { pick, type Random, randomBelow } from '../random.ts';
import {
  COL_STEP,
  type Direction,
  EAST,
  exitCount,
  firstExit,
  NORTH,
  NOWHERE,
  opposite,
  ROW_STEP,
  SOUTH,
  WEST,
} from './grid.ts';
import { join } from './regions.ts';

/** Chambers and tunnels that are not yet all joined up. */
export interface Digging {
  readonly rows: number;
  readonly cols: number;
  readonly cells: Uint8Array;
  readonly parents: Int32Array;
  /** How many more passages are open than it takes to join what is joined. */
  loops: number;
}

/** A clue counts the room at a tunnel's far end, which is hard to read if the tunnel is long. */
const LONGEST_TUNNEL = 4;
/** About how many cells lie from one chamber's middle to the next. */
const SPACING = 5.3;
/** The share of the loops that lie in chambers. The rest give ways round, and a comparison needs a view from two sides. */
const IN_CHAMBERS = 0.75;
/** A chamber reaches at most this far from its middle. */
const REACH = 4;

/** The exits that open a square of two cells by two, in reading order. */
const SQUARE = [
  (1 << EAST) | (1 << SOUTH),
  (1 << WEST) | (1 << SOUTH),
  (1 << EAST) | (1 << NORTH),
  (1 << WEST) | (1 << NORTH),
];

/** Ovals that lean different ways, each as the steps down and right from its middle, nearest first. */
const OVALS: readonly Int8Array[] = [
  [4, 4, 1],
  [4, 4, -1],
  [3, 6, 2],
  [3, 6, -2],
  [6, 3, 2],
  [6, 3, -2],
  [4, 4, 4],
  [4, 4, -4],
].map(([tall, wide, lean]) => {
  const span = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
  const distance = ([down, right]: number[]): number => tall * down * down + wide * right * right + lean * down * right;
  const steps = span.flatMap((down) => span.map((right) => [down, right]));
  return Int8Array.from(steps.sort((a, b) => distance(a) - distance(b)).flat());
});

/** Opens chambers, tunnels through the rock that is left, and doors between them, with at most this many loops. */
export function dig(rows: number, cols: number, mostLoops: number, random: Random): Digging {
  const cells = new Uint8Array(rows * cols);
  const digging = { rows, cols, cells, parents: new Int32Array(cells.length), loops: 0 };
  for (let cell = 0; cell < cells.length; cell++) digging.parents[cell] = cell;
  const [down, across] = [rows, cols].map((side) => Math.max(1, Math.round(side / SPACING)));
  const inChambers = Math.floor(IN_CHAMBERS * mostLoops);
  const usual = inChambers / (down * across);
  const somewhereIn = (plot: number, plots: number, side: number): number =>
    Math.floor(((plot + 0.2 + 0.6 * random()) * (side - 1)) / plots);
  for (let plot = 0; plot < down * across; plot++) {
    const row = somewhereIn(Math.floor(plot / across), down, rows);
    const col = somewhereIn(plot % across, across, cols);
    // What a cramped chamber could not hold is made up by the next ones.
    const due = Math.min(inChambers, Math.round(usual * (plot + 0.7 + 0.6 * random())));
    digging.loops += digChamber(digging, row, col, pick(random, OVALS), Math.min(due - digging.loops, 2 * usual));
  }
  for (let cell = cells.indexOf(0); cell >= 0; cell = cells.indexOf(0, cell + 1)) digTunnel(digging, cell, random);
  for (let tries = 0; tries < 4 * cells.length && digging.loops < mostLoops; tries++) {
    digDoor(digging, randomBelow(random, cells.length), randomBelow(random, 4) as Direction);
  }
  return digging;
}

/** Opens squares of four cells outwards from the middle, sharing no cell with another chamber. Gives its loops. */
function digChamber(
  { rows, cols, cells, parents }: Digging,
  row: number,
  col: number,
  oval: Int8Array,
  most: number,
): number {
  let root = -1;
  let loops = 0;
  for (let step = 0; step < oval.length && loops + 1 <= most; step += 2) {
    const top = row + oval[step];
    const left = col + oval[step + 1];
    if (top < 0 || left < 0 || top >= rows - 1 || left >= cols - 1) continue;
    const first = top * cols + left;
    let own = 0;
    let untouched = 0;
    let newExits = 0;
    for (let corner = 0; corner < 4; corner++) {
      const cell = first + (corner & 1) + (corner >> 1) * cols;
      own += Number(parents[cell] === root);
      untouched += Number(cells[cell] === 0);
      newExits += exitCount(SQUARE[corner] & ~cells[cell]);
    }
    const closed = newExits / 2 - untouched + Number(root < 0);
    if (own + untouched < 4 || (root >= 0 && own < 2) || loops + closed > most) continue;
    if (root < 0) root = first;
    loops += closed;
    for (let corner = 0; corner < 4; corner++) {
      const cell = first + (corner & 1) + (corner >> 1) * cols;
      cells[cell] |= SQUARE[corner];
      parents[cell] = root;
    }
  }
  return loops;
}

/** Winds through untouched cells, and opens each end into something that it is not yet joined to. */
function digTunnel(digging: Digging, first: number, random: Random): void {
  let last = first;
  for (let length = 1; length < LONGEST_TUNNEL; length++) last = digOn(digging, last, random, true);
  digOn(digging, first, random, false);
  digOn(digging, last, random, false);
}

/** Opens a side that closes no loop. Gives the cell beyond it, or the same cell if there is no such side. */
function digOn(digging: Digging, cell: number, random: Random, intoRock: boolean): number {
  const turn = randomBelow(random, 4);
  for (let side = 0; side < 4; side++) {
    const dir = ((turn + side) & 3) as Direction;
    const next = beyond(digging, cell, dir);
    if (next === NOWHERE || (intoRock && digging.cells[next]) || join(digging.parents, cell, next)) continue;
    open(digging, cell, dir);
    return next;
  }
  return cell;
}

/** Never right beside another way through, since a row of doors would run two chambers into one. */
function digDoor(digging: Digging, cell: number, dir: Direction): void {
  const { cells, parents } = digging;
  const next = beyond(digging, cell, dir);
  if (next === NOWHERE || cells[cell] & (1 << dir)) return;
  for (let sides = cells[cell] & cells[next]; sides; sides &= sides - 1) {
    if (cells[beyond(digging, cell, firstExit(sides))] & (1 << dir)) return;
  }
  digging.loops += join(parents, cell, next);
  open(digging, cell, dir);
}

function beyond({ rows, cols }: Digging, cell: number, dir: Direction): number {
  const row = Math.floor(cell / cols) + ROW_STEP[dir];
  const col = (cell % cols) + COL_STEP[dir];
  return row < 0 || col < 0 || row >= rows || col >= cols ? NOWHERE : row * cols + col;
}

function open(digging: Digging, cell: number, dir: Direction): void {
  digging.cells[cell] |= 1 << dir;
  digging.cells[beyond(digging, cell, dir)] |= 1 << opposite(dir);
}
