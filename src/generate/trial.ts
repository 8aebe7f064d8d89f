import { HEROES } from '../content/bestiary.ts';
import type { FloorPlan, Level, Scenario } from '../core/rules/scenario.ts';
import type { FloorLayout } from './floor-brief.ts';

/** A floor with no things, to be solved. */
export function trialOf(level: Level): Scenario {
  const { extraArrows, ...figures } = HEROES.knight;
  const start = level.floor?.start ?? 0;
  return {
    ...level,
    heroes: [{ ...figures, kind: 'knight', start, potions: 0, arrows: 0, computer: false }],
    rules: { blows: 'by-speed', battleActions: [], losesWithoutArrows: false, wumpusPrize: null },
    batSeed: '',
    fair: true,
  };
}

/** A layout with nothing standing on it. */
export function bareLevel(layout: FloorLayout, biome: string, grade: FloorPlan['grade']): Level & { floor: FloorPlan } {
  const { cave, hazards, clues, start, carved } = layout;
  const floor = { number: 1, biome, grade, start, carved, things: [], charms: [], doors: [] };
  return { cave, hazards, occupants: new Uint8Array(hazards.length), foes: [], clues, floor };
}

export function trialOn(layout: FloorLayout, biome: string, grade: FloorPlan['grade']): Scenario {
  return { ...trialOf(bareLevel(layout, biome, grade)), depth: layout.depth };
}
