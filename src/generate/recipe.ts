import type { Random } from '../core/random.ts';
import type { Foe, Scenario } from '../core/rules/scenario.ts';
import type { CarvedCave } from './carved-cave.ts';
import type { Layout, Placement } from './layout.ts';
import type { Scout } from './scout.ts';

/** What the search needs to know of a mode. */
export interface Recipe {
  /** The settings are those of a difficulty, unchanged, so the search goes on until it meets the standard. */
  readonly isPreset: boolean;
  place(carved: CarvedCave, placement: Placement): { layout: Layout; scenario: Scenario };
  /** Other foes for the same rooms. */
  redrawFoes?(random: Random): readonly Foe[];
  wins(scout: Scout): boolean;
}
