import { creature, figures } from '../content/bestiary.ts';
import { carveMaze } from '../core/cave/maze.ts';
import { type Random, randomBelow, randomStream } from '../core/random.ts';
import { type Foe, RELICS, type Scenario } from '../core/rules/scenario.ts';
import { sides } from '../settings/definitions.ts';
import { HIGHEST_STAT, wholeNumber } from '../settings/fields.ts';
import type { Values } from '../settings/settings.ts';
import { type Mode, newCave } from './mode.ts';
import { previewMaze } from './preview.ts';

type SlayerSettings = Pick<Values, 'mode' | 'seed' | 'rows' | 'cols' | 'health'>;

const OPEN_GRID = { wrap: false, walls: 0, tunnels: false };
const USUAL_HEALTH = 5;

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

export const SLAYER: Mode<SlayerSettings> = {
  id: 'slayer',
  title: 'Dragon Slayer',
  pitch: 'Arm yourself, then stand and fight.',
  summary: 'a short classic on an open grid',
  help: { text: 'A small open dungeon. Every blow is traded, so count your health.', sprites: 'token-dragon' },
  settings: [
    ...sides(() => 4),
    {
      name: 'health',
      label: 'Health',
      about: 'Your health at the start',
      field: () => wholeNumber(1, HIGHEST_STAT),
      fallback: () => USUAL_HEALTH,
    },
  ],
  questions: [],
  scripted: true,
  build: buildSlayer,
  preview: (settings) => previewMaze({ ...settings, ...OPEN_GRID }, true),
  level: ({ rows, cols, health }) => `${rows}x${cols}${health === USUAL_HEALTH ? '' : `-${health}`}`,
  nameLevel(level) {
    const [size, health] = level.split('-');
    return size.replace('x', '×') + (health ? ` with ${health} health` : '');
  },
  next: newCave,
};
