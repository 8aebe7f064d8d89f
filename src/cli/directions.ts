import { DIRECTIONS, type Direction } from '../core/cave/grid.ts';
import { DIRECTION_NAMES } from '../text/words.ts';

const SCREEN_NAMES = ['up', 'right', 'down', 'left'];

const BY_WORD = new Map(
  DIRECTIONS.flatMap((dir) =>
    [DIRECTION_NAMES[dir], SCREEN_NAMES[dir]].flatMap((name) => [[name, dir] as const, [name[0], dir] as const]),
  ),
);

/** Reads `north`, `n`, `up` or `u`, and their kin. */
export function readDirection(word: string): Direction | undefined {
  return BY_WORD.get(word.trim().toLowerCase());
}
