import { type Cave, EAST, hasExit, isRoom, NORTH, NOWHERE, rowCol, SOUTH, WEST } from '../../../core/cave/grid.ts';
import { CELL, cellOnMap } from '../layout.ts';
import { type Part, type Piece, placed, terrainSheet } from './pieces.ts';

export type Light = 'visited' | 'joined' | 'far';

const VARIANTS = 4;
const SIDES = [
  { dir: NORTH, frame: 'wall-across', right: 0, down: -1 },
  { dir: WEST, frame: 'wall-down', right: -1, down: 0 },
  { dir: EAST, frame: 'wall-down', right: 1, down: 0 },
  { dir: SOUTH, frame: 'wall-across', right: 0, down: 1 },
] as const;

function variantOf(seed: number): number {
  return (Math.imul((seed + 7) ** 2, 0x9e3779b1) >>> 20) % VARIANTS;
}

function beside(cave: Cave, cell: number, right: number, down: number): number {
  const [row, col] = rowCol(cave, cell);
  return cellOnMap(cave, col + right, row + down);
}

/** A wall between two rooms belongs to the first of them. */
function walls(cave: Cave, room: number, sheet: string): Part[] {
  return SIDES.flatMap(({ dir, frame, right, down }): Part[] => {
    const next = beside(cave, room, right, down);
    if (hasExit(cave, room, dir) || (next !== NOWHERE && next < room && isRoom(cave, next))) return [];
    const [x, y] = [(right * CELL) / 2, (down * CELL) / 2];
    return [{ sheet, frame: `${frame}-${variantOf(room * 4 + dir)}`, layer: 'walls', x, y }];
  });
}

/** The water, and in each quarter of the room the stretch of the pool's edge that runs through it. */
function pool(cave: Cave, room: number, alpha: number): Part[] {
  const { pools } = cave;
  if (!pools?.[room]) return [];
  const isWet = (right: number, down: number): boolean => pools[beside(cave, room, right, down)] === pools[room];
  const shores = [-1, 1].flatMap((right) =>
    [-1, 1].flatMap((down): Part[] => {
      const [aside, beyond] = [isWet(right, 0), isWet(0, down)];
      if (aside && beyond && isWet(right, down)) return [];
      const shape = aside ? (beyond ? 'bay' : 'across') : beyond ? 'down' : 'corner';
      const [x, y] = [(right * CELL) / 4, (down * CELL) / 4];
      return [{ frame: `shore-${shape}`, layer: 'walls', alpha, x, y, flipX: right > 0, flipY: down > 0 }];
    }),
  );
  return [{ frame: 'water', layer: 'water', alpha }, ...shores];
}

/** A floor's shape: its rooms, each in its light, with the rock, the walls and the pools, of which the `drained` rooms are faint. */
export function terrainPieces(
  cave: Cave,
  biome: string,
  lightOf: (room: number) => Light,
  drained: readonly number[] = [],
): Piece[] {
  const sheet = terrainSheet(biome);
  return [...cave.cells.keys()].flatMap((cell) => {
    const frame = `${isRoom(cave, cell) ? lightOf(cell) : 'rock'}-${variantOf(cell)}`;
    const ground: Part = { sheet, frame, layer: 'rooms', motion: 'light' };
    return placed(
      cave,
      cell,
      isRoom(cave, cell)
        ? [ground, ...pool(cave, cell, drained.includes(cell) ? 0.55 : 1), ...walls(cave, cell, sheet)]
        : [ground],
    );
  });
}
