import { creature, HEROES } from '../content/bestiary.ts';
import { EAST, NORTH, ROOM, SOUTH, WEST } from '../core/cave/grid.ts';
import { TACTICS } from '../core/rules/actions.ts';
import { type Foe, PIT, type Scenario, WUMPUS } from '../core/rules/scenario.ts';
import { resolveSettings } from '../modes/resolve.ts';
import { Match } from './match.ts';

const room = (...exits: number[]): number => exits.reduce((cell, dir) => cell | (1 << dir), ROOM);

const GOBLIN: Foe = { ...creature('Goblin', [6, 1, 18, 1], 'wind-up', 'heavy', 'strike'), victory: 'won-duel' };

/**
 *  start ─ room ─ room ─ Wumpus ─ Goblin
 *    │      │
 *  room  ─ pit
 */
const SCENARIO: Scenario = {
  cave: {
    rows: 2,
    cols: 5,
    wrap: false,
    cells: Uint8Array.of(
      ...[room(EAST, SOUTH), room(WEST, EAST, SOUTH), room(WEST, EAST), room(WEST, EAST), room(WEST)],
      ...[room(NORTH, EAST), room(WEST, NORTH), 0, 0, 0],
    ),
  },
  hazards: Uint8Array.of(0, 0, 0, WUMPUS, 0, 0, PIT, 0, 0, 0),
  occupants: Uint8Array.of(0, 0, 0, 0, 1, 0, 0, 0, 0, 0),
  foes: [GOBLIN],
  heroes: [{ ...HEROES.knight, kind: 'knight', start: 0, arrows: 3, computer: false }],
  rules: {
    blows: 'by-speed',
    battleActions: TACTICS,
    losesWithoutArrows: false,
    wumpusPrize: { kind: 'trophy', amount: 2 },
  },
  batSeed: 'lesson',
  fair: true,
};

/** The guided cave that opens a first Quest. */
export function lessonMatch(): Match {
  return new Match(resolveSettings({ seed: 'first-steps', difficulty: 'easy' }).settings, SCENARIO);
}
