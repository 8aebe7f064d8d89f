import type { Biome } from '../content/biomes.ts';
import type { Cave } from '../core/cave/grid.ts';
import type { CluePlan, Depth } from '../core/rules/scenario.ts';

/** What stands on a floor of a run, besides the sentry that each has. */
export interface Cast {
  /** Those with prizes, besides the one at the goal. */
  readonly monsters: number;
  /** In whatever order they are fought, at least so many must be got past to settle the floor. */
  readonly gates: number;
  /** How many of the monsters show a `hunger` clue from the start. */
  readonly hungry: number;
  /** Two of those are linked, so that beating either empties both rooms. */
  readonly pair: boolean;
  /** The guardian on the stairs hides a clue like any monster. The dragon's room gives none, and blocks nothing. */
  readonly goal: 'stairs' | 'dragon';
  readonly chest: boolean;
  readonly braziers: number;
}

/** What is asked of one floor. */
export interface FloorBrief {
  /** With two, their kinds of clue are mixed. */
  readonly biomes: readonly Biome[];
  readonly size: number;
  readonly pits: number;
  /** No step may need more. */
  readonly grade: 1 | 2 | 3;
  /** The fewest stalls, and the fewest of them that are compared and chained. */
  readonly stalls: number;
  readonly compared: number;
  readonly chained: number;
  /** How many more of those two there may be. */
  readonly spareHard: number;
  /** The least share of the safe rooms that are silent. */
  readonly silence: number;
  readonly cast: Cast | null;
}

/** Where a cast stands. */
export interface Stations {
  /** In the order in which they can be reached. `hungry` and `pair` are among them. */
  readonly monsters: readonly number[];
  readonly hungry: readonly number[];
  readonly pair: readonly number[];
  readonly sentry: number;
  readonly goal: number;
  readonly chest: number | null;
  readonly braziers: readonly number[];
}

/** A floor that meets its brief. Which monsters stand on it does not change its reasoning. */
export interface FloorLayout {
  readonly cave: Cave;
  readonly hazards: Uint8Array;
  readonly clues: CluePlan;
  readonly start: number;
  readonly carved: readonly number[];
  readonly depth: Depth;
  readonly stations: Stations | null;
}
