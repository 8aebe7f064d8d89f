import { EAST, NORTH, ROOM, SOUTH, WEST } from '../core/cave/grid.ts';
import { type FloorPlan, type Level, PIT, planClues, WUMPUS } from '../core/rules/scenario.ts';
import type { ClueKind } from '../core/view/clues.ts';
import { BIOME_RULES, type Biome } from './biomes.ts';

/**
 * A floor as text. Cells stand at even rows and columns, with `-` and `|` for the passages between them.
 *
 *     #  rock      @  the start      .  a room     O  a pit        W  the Wumpus
 *     ?  silent    !  carved         >  row gale   v  column gale
 *
 * A room shows its biome's first kind of clue unless its letter says otherwise. In a mine that is a draft.
 */
export interface FloorMap {
  readonly biome: Biome;
  readonly grade: FloorPlan['grade'];
  readonly map: string;
  /** A row of letters for each row of cells: the same letter for one pool, and `.` for none. */
  readonly pools?: string;
}

const KIND_OF: Record<string, ClueKind | undefined> = { '>': 'row-gale', v: 'column-gale' };

function linesOf(text: string): string[] {
  const lines = text.split('\n').slice(1, -1);
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent));
}

/** The letters of the cells, row by row. */
export function lettersOf(map: string): string[][] {
  return linesOf(map).flatMap((line, row) => (row % 2 ? [] : [[...line].filter((_, col) => col % 2 === 0)]));
}

export function readFloorMap({ biome, grade, map, pools: poolMap }: FloorMap): Level {
  const lines = linesOf(map);
  const grid = lettersOf(map);
  const [rows, cols, letters] = [grid.length, grid[0].length, grid.flat()];
  const cells = Uint8Array.from(letters, (letter, cell) => {
    const [y, x] = [2 * Math.floor(cell / cols), 2 * (cell % cols)];
    const exit = (dir: number, joint: string | undefined): number => (joint === '-' || joint === '|' ? 1 << dir : 0);
    const exits =
      exit(NORTH, lines[y - 1]?.[x]) |
      exit(EAST, lines[y][x + 1]) |
      exit(SOUTH, lines[y + 1]?.[x]) |
      exit(WEST, lines[y][x - 1]);
    return letter === '#' ? 0 : ROOM | exits;
  });
  const pools = poolMap
    ? Uint8Array.from(poolMap.replace(/\s/g, ''), (letter) => Number.parseInt(letter, 36) - 9 || 0)
    : undefined;
  const { kinds, hasWumpus } = BIOME_RULES[biome];
  const usual = kinds.includes('draft') ? 'draft' : kinds[0];
  const setsByCell = letters.map((letter, cell): ClueKind[] => {
    const own: ClueKind[] = '#?O'.includes(letter)
      ? []
      : [KIND_OF[letter] ?? usual, ...(hasWumpus ? ['reek' as const] : [])];
    return pools?.[cell] && pools.indexOf(pools[cell]) === cell ? [...own, 'pool'] : own;
  });
  const cellsWith = (wanted: string): number[] => letters.flatMap((letter, cell) => (letter === wanted ? [cell] : []));
  return {
    cave: { rows, cols, wrap: false, cells, ...(pools && { pools }) },
    hazards: Uint8Array.from(letters, (letter) => (letter === 'O' ? PIT : letter === 'W' ? WUMPUS : 0)),
    occupants: new Uint8Array(cells.length),
    foes: [],
    clues: planClues(setsByCell),
    floor: {
      number: 1,
      biome,
      grade,
      start: letters.indexOf('@'),
      carved: cellsWith('!'),
      things: [],
      charms: [],
      doors: [],
    },
  };
}
