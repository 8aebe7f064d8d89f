import { BIOME_RULES, type Biome, type Terrain } from '../content/biomes.ts';
import {
  type Cave,
  DIRECTIONS,
  type Direction,
  EAST,
  EXITS,
  exitCount,
  firstExit,
  hasExit,
  isRoom,
  neighbour,
  opposite,
  ROOM,
  rowCol,
  SOUTH,
  WEST,
} from '../core/cave/grid.ts';
import { adjacentRooms } from '../core/cave/passages.ts';
import { pick, type Random, randomBelow, shuffle } from '../core/random.ts';
import type { FloorBrief } from './floor-brief.ts';

const POOL = { least: 3, most: 7, share: 0.45 };
/** For each cell, how many places are tried for rock, and again for walls. */
const TRIES = 3;

/** By its exits: a room has passages at a right angle. Dead ends and corridors make a deep floor far harder to find. */
const IS_ROOMY = Array.from({ length: EXITS + 1 }, (_, exits) =>
  DIRECTIONS.some((dir) => (exits >> dir) & (exits >> ((dir + 1) % 4)) & 1),
);

/** Rock, walls and pools. It is the first thing that a floor draws from its stream, so a preview can stop here. */
export function shapeFloor({ biomes, size }: Pick<FloorBrief, 'biomes' | 'size'>, random: Random): Cave {
  const { terrain, hasPools } = BIOME_RULES[biomes.at(-1) as Biome];
  for (;;) {
    const mason = new Mason(size, terrain, random);
    mason.raiseRock();
    mason.buildWalls();
    const { cave } = mason;
    const crossings = countCells(cave, (cell) => cell === (ROOM | EXITS));
    if (crossings < terrain.open * (size - 2) ** 2 || !isConnected(cave)) continue;
    return hasPools ? { ...cave, pools: floodPools(cave, random) } : cave;
  }
}

/** Closes parts of an open board, and leaves no room cramped. */
class Mason {
  readonly cave: Cave;
  readonly #size: number;
  readonly #terrain: Terrain;
  readonly #random: Random;
  readonly #before: Uint8Array;
  /** Every cell that lost an exit since the last `#keep`. */
  #changed: number[] = [];

  constructor(size: number, terrain: Terrain, random: Random) {
    const cells = new Uint8Array(size * size).fill(ROOM | EXITS);
    for (let along = 0; along < size; along++) {
      const edges = [along, along * size + size - 1, size * (size - 1) + along, along * size];
      for (const dir of DIRECTIONS) cells[edges[dir]] &= ~(1 << dir);
    }
    this.cave = { rows: size, cols: size, wrap: false, cells };
    this.#size = size;
    this.#terrain = terrain;
    this.#random = random;
    this.#before = cells.slice();
  }

  raiseRock(): void {
    const { cave } = this;
    const { rock, clump, rim } = this.#terrain;
    const wanted = Math.round(rock * cave.cells.length);
    for (let tries = TRIES * cave.cells.length, raised = 0; tries > 0 && raised < wanted; tries--) {
      let cell = this.#random() < rim ? this.#rimCell() : this.#innerCell();
      // Clumps start apart, or they would merge into one mass.
      if (!isRoom(cave, cell) || exitCount(cave.cells[cell]) < this.#sidesInside(cell)) continue;
      let added = 0;
      for (let left = Math.min(this.#between(clump), wanted - raised); left > 0 && isRoom(cave, cell); left--) {
        const ways = adjacentRooms(cave, cell);
        added += this.#fill(cell) + (this.#terrain.mirrored ? this.#fill(this.#mirror(cell)) : 0);
        cell = ways.length > 0 ? pick(this.#random, ways) : cell;
      }
      if (this.#keep()) raised += added;
    }
  }

  buildWalls(): void {
    const { cave } = this;
    const { walls, run, bends, galleries, mirrored } = this.#terrain;
    const wanted = Math.round(walls * cave.cells.length);
    const grain = pick(this.#random, [EAST, SOUTH] as const);
    for (let tries = TRIES * cave.cells.length, built = 0; tries > 0 && built < wanted; tries--) {
      let cell = randomBelow(this.#random, cave.cells.length);
      let side: Direction = galleries ? grain : pick(this.#random, DIRECTIONS);
      let added = 0;
      for (let left = this.#between(run); left > 0 && hasExit(cave, cell, side); left--) {
        added += this.#close(cell, side);
        if (mirrored) added += this.#close(this.#mirror(cell), side === EAST || side === WEST ? opposite(side) : side);
        const along = ((side + 1) % 4) as Direction;
        if (this.#random() < bends) side = along;
        else if (hasExit(cave, cell, along)) cell = neighbour(cave, cell, along);
      }
      if (added < run[0]) cave.cells.set(this.#before);
      else if (this.#keep()) built += added;
    }
  }

  /** Takes back the last changes if they left a room cramped. */
  #keep(): boolean {
    const { cells } = this.cave;
    const isKept = this.#changed.every((cell) => !cells[cell] || IS_ROOMY[cells[cell] & EXITS]);
    this.#changed = [];
    if (isKept) this.#before.set(cells);
    else cells.set(this.#before);
    return isKept;
  }

  #fill(cell: number): number {
    if (!isRoom(this.cave, cell)) return 0;
    for (const dir of DIRECTIONS) this.#close(cell, dir);
    this.cave.cells[cell] = 0;
    return 1;
  }

  #close(cell: number, dir: Direction): number {
    const { cave } = this;
    if (!hasExit(cave, cell, dir)) return 0;
    const next = neighbour(cave, cell, dir);
    cave.cells[cell] &= ~(1 << dir);
    cave.cells[next] &= ~(1 << opposite(dir));
    this.#changed.push(cell, next);
    return 1;
  }

  #sidesInside(cell: number): number {
    const last = this.#size - 1;
    const [row, col] = rowCol(this.cave, cell);
    return Number(row > 0) + Number(row < last) + Number(col > 0) + Number(col < last);
  }

  #mirror(cell: number): number {
    return cell + this.#size - 1 - 2 * (cell % this.#size);
  }

  /** Half are corners, whose loss rounds the floor off. */
  #rimCell(): number {
    const last = this.#size - 1;
    const edge = pick(this.#random, [0, last]);
    const along = this.#random() < 0.5 ? pick(this.#random, [0, last]) : this.#between([1, last - 1]);
    return this.#random() < 0.5 ? edge * this.#size + along : along * this.#size + edge;
  }

  #innerCell(): number {
    return this.#between([1, this.#size - 2]) * this.#size + this.#between([1, this.#size - 2]);
  }

  #between([least, most]: readonly [number, number]): number {
    return least + randomBelow(this.#random, most - least + 1);
  }
}

function isConnected(cave: Cave): boolean {
  const unseen = cave.cells.slice();
  const queue = [unseen.findIndex(Boolean)];
  unseen[queue[0]] = 0;
  for (const room of queue) {
    for (let exits = cave.cells[room] & EXITS; exits; exits &= exits - 1) {
      const next = neighbour(cave, room, firstExit(exits));
      if (unseen[next]) queue.push(next);
      unseen[next] = 0;
    }
  }
  return queue.length === countCells(cave, (cell) => cell !== 0);
}

function countCells({ cells }: Cave, isCounted: (cellByte: number) => boolean): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (isCounted(cells[cell])) count++;
  return count;
}

/** Pools never lie side by side, even across a wall, so that each can be told from the next at a glance. */
function floodPools(cave: Cave, random: Random): Uint8Array {
  const { cells, cols } = cave;
  const pools = new Uint8Array(cells.length);
  const isDry = (cell: number): boolean =>
    !pools[cell] &&
    !pools[cell - cols] &&
    !pools[cell + cols] &&
    !(cell % cols > 0 && pools[cell - 1]) &&
    !(cell % cols < cols - 1 && pools[cell + 1]);
  let [count, flooded] = [0, 0];
  for (const spring of shuffle(random, [...cells.keys()])) {
    if (flooded >= POOL.share * cells.length || !isRoom(cave, spring) || !isDry(spring)) continue;
    const pool = [spring];
    for (let left = POOL.least - 1 + randomBelow(random, POOL.most - POOL.least + 1); left > 0; left--) {
      const shore = pool
        .flatMap((room) => adjacentRooms(cave, room))
        .filter((room) => isDry(room) && !pool.includes(room));
      if (shore.length > 0) pool.push(pick(random, shore));
    }
    if (pool.length < POOL.least) continue;
    count++;
    flooded += pool.length;
    for (const room of pool) pools[room] = count;
  }
  return pools;
}
