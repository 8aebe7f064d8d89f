import { type Grid, rowCol } from '../../core/cave/grid.ts';
import type { Premise } from '../../core/reason/proof.ts';
import type { Hazard } from '../../core/rules/scenario.ts';
import { HAZARD_NAMES } from '../../text/words.ts';

export function hazardWord(hazard: Hazard): string {
  return HAZARD_NAMES[hazard].toLowerCase();
}

export function placesOf(grid: Grid, rooms: readonly number[]): [number, number][] {
  return rooms.map((room) => rowCol(grid, room));
}

/** A pool's count belongs to no one room. A clue that a monster hides has no count. */
export function clueState(grid: Grid, clue: Omit<Premise, 'count'> & { readonly count?: number }): object {
  const { kind, hazard, at, rooms, count } = clue;
  return {
    of: hazardWord(hazard),
    at: at === undefined || kind === 'pool' ? undefined : rowCol(grid, at),
    rooms: rooms && placesOf(grid, rooms),
    count,
  };
}
