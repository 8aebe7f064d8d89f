import { creature, figures } from '../../content/bestiary.ts';
import { carveMaze } from '../../core/cave/maze.ts';
import { type Random, randomBelow, randomStream } from '../../core/random.ts';
import { type Foe, RELICS, type Scenario } from '../../core/rules/scenario.ts';
import { OPEN_GRID, type SlayerSettings } from '../slayer.ts';

const GUARD = creature('Monster', [1, 0, 1, 0], 'strike');

const FOES: readonly Foe[] = [
  { ...GUARD, kind: 'orc', prize: { kind: 'sword', amount: 0 } },
  { ...GUARD, kind: 'goblin', prize: { kind: 'shield', amount: 0 } },
  { ...creature('Dragon', [2, 0, 1, 0], 'strike'), demands: RELICS, victory: 'slew-dragon' },
];

/** Puts the two guards and the dragon in three different cells, never in the first. */
export function placeMonsters(cellCount: number, random: Random): Uint8Array {
  const occupants = new Uint8Array(cellCount);
  for (let placed = 0; placed < FOES.length; ) {
    const cell = 1 + randomBelow(random, cellCount - 1);
    if (!occupants[cell]) occupants[cell] = ++placed;
  }
  return occupants;
}

export function buildSlayer({ seed, rows, cols, health }: SlayerSettings): Scenario {
  return {
    cave: carveMaze({ seed, rows, cols, ...OPEN_GRID }),
    hazards: new Uint8Array(rows * cols),
    occupants: placeMonsters(rows * cols, randomStream(seed, 'contents')),
    foes: FOES,
    heroes: [
      { ...figures('Knight', [1, 0, health, 0]), kind: 'knight', start: 0, potions: 0, arrows: 0, computer: false },
    ],
    rules: { blows: 'traded', battleActions: ['wait', 'hit', 'run'], losesWithoutArrows: false, wumpusPrize: null },
    batSeed: seed,
    // Each guard costs one health, and the hero must still stand to face the dragon.
    fair: health > RELICS.length * GUARD.strength,
  };
}
