import { BIOME_RULES, type Biome } from '../content/biomes.ts';
import { type Cave, isRoom } from '../core/cave/grid.ts';
import { adjacentRooms } from '../core/cave/passages.ts';
import type { FloorBrief } from './floor-brief.ts';

/**
 * Three drafts along a diagonal, of which the middle one shares a pair of rooms with each of the others. With a pit in
 * each pair and no other in reach, the three prove the outer rooms clear.
 */
export interface RiddleSite {
  /** The end that play comes to. It cannot get to the other two clues first, so they are carved. */
  readonly entered: number;
  readonly carved: readonly number[];
  readonly pairs: readonly (readonly number[])[];
  readonly clear: readonly number[];
  /** Its draft shares two rooms with that of `entered`. */
  readonly sentry: number;
}

/** Drafts by themselves chain in hardly any other way, and seldom by chance. Other floors have no sites, and need none. */
export function riddleSitesOf(cave: Cave, { biomes, cast }: FloorBrief): RiddleSite[] {
  if (!cast || !biomes.every(hasOnlyDrafts)) return [];
  const rooms = [...cave.cells.keys()].filter((cell) => isRoom(cave, cell));
  const beside = Array.from(cave.cells, (_, cell) => adjacentRooms(cave, cell));
  const shared = (one: number, other: number): number[] => beside[one].filter((room) => beside[other].includes(room));
  const diagonalsOf = (room: number): number[] =>
    [-cave.cols - 1, 1 - cave.cols, cave.cols - 1, cave.cols + 1]
      .map((step) => room + step)
      .filter((other) => rooms.includes(other) && shared(room, other).length === 2);

  return rooms.flatMap((middle) =>
    diagonalsOf(middle).flatMap((entered, _, ends) => {
      const far = 2 * middle - entered;
      // One of its rooms is the way in, and one is left for the chain to open.
      if (!ends.includes(far) || beside[entered].length < 4) return [];
      const pairs = [shared(middle, entered), shared(middle, far)];
      const clear = [...beside[entered], ...beside[far]].filter((room) => !beside[middle].includes(room));
      const posts = diagonalsOf(entered).filter((room) => room !== middle);
      return posts.map((sentry) => ({ entered, carved: [middle, far], pairs, clear, sentry }));
    }),
  );
}

function hasOnlyDrafts(biome: Biome): boolean {
  const { kinds, hasPools } = BIOME_RULES[biome];
  return !hasPools && kinds.every((kind) => kind === 'draft');
}
