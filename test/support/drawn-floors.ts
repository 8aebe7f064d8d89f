import { type FloorMap, readFloorMap } from '../../src/content/floor-maps.ts';
import { TACTICS } from '../../src/core/rules/actions.ts';
import type { Power } from '../../src/core/rules/powers.ts';
import type { Foe, Level, Prize, Scenario } from '../../src/core/rules/scenario.ts';
import { trialOf } from '../../src/generate/trial.ts';
import { foe } from './maps.ts';
import { legalSettings, Table } from './table.ts';

// Small games that owe nothing to the generators or the tables. Cells count row by row from 0 to 11.

const MAP = `
  @-.-O-.
  | |   |
  .-!-?-.
  |   | |
  O # .-.
`;

export function drawnTrial(changes: Partial<FloorMap> = {}): Table {
  const level = readFloorMap({ biome: 'hollow', grade: 1, map: MAP, ...changes });
  return new Table(legalSettings({ mode: 'trial', trial: 1 }), trialOf(level));
}

export function drawnDen(): Table {
  return drawnTrial({ biome: 'den', map: MAP.replace('O-.', 'O-W') });
}

export function drawnGrotto(): Table {
  return drawnTrial({ biome: 'grotto', pools: '..aa ..aa ....' });
}

export const FLASK: Power = { id: 'flask', name: 'Flask', text: 'Trades.', effects: [{ hook: 'trade', amount: 3 }] };
const SPUR: Power = { id: 'spur', name: 'Duellist’s Spur', text: 'Hurts.', effects: [{ hook: 'riposte', amount: 1 }] };
const FIGURES = { strength: 5, defense: 1, health: 12, speed: 9, pattern: ['strike'] } as const;

function floorOf(number: number, biome: FloorMap['biome'], foes: Record<number, Foe>, plan: object, map = MAP): Level {
  const level = readFloorMap({ biome, grade: 1, map: map.replace('?', '.') });
  for (const [index, room] of Object.keys(foes).entries()) level.occupants[room] = index + 1;
  return { ...level, foes: Object.values(foes), floor: { ...level.floor, number, ...plan } };
}

/** A sentry at 1,2, the stairs at 1,3 and a chest at 2,2; two such floors with the sword; and the dragon at 1,3. */
export function runScenario(): Scenario {
  const guarded = (number: number, biome: FloorMap['biome'], prize: Foe['prize'], doors: number[]): Level => {
    const foes = {
      6: foe({ ...FIGURES, name: 'Rat', role: 'sentry' }),
      7: foe({ ...FIGURES, name: 'Ogre', role: 'guardian', prize }),
    };
    const things = [
      { kind: 'stairs', room: 7 },
      { kind: 'chest', room: 10 },
    ];
    return floorOf(number, biome, foes, { things, charms: [FLASK, SPUR], doors });
  };
  const first = guarded(1, 'hollow', { kind: 'potion', amount: 1, upTo: 9 }, [0, 1]);
  const sword = { kind: 'sword', amount: 2 } as const;
  const dragon = foe({ ...FIGURES, name: 'Dragon', health: 30, demands: ['sword'], victory: 'slew-dragon' });
  const lair = floorOf(3, 'crystal', { 7: dragon }, { biome: 'lair', things: [{ kind: 'brazier', room: 6 }] });
  const skill = { id: 'cleave', name: 'Cleave', text: 'Double.', cost: 2, might: 2, guards: false, pins: false };
  const levels = [guarded(2, 'crystal', sword, [2]), guarded(2, 'hollow', sword, [2]), lair];
  const { heroes, rules, ...rest } = trialOf(first);
  return structuredClone({
    ...rest,
    run: { skill, ropes: 1, slipFocus: 3, brazier: 2, charms: [], levels },
    heroes: [{ ...heroes[0], strength: 7, defense: 3, health: 40, speed: 2, potions: 1, arrows: 2 }],
    rules: { ...rules, battleActions: [...TACTICS, 'skill'] },
  });
}

const POST = `
  @-.-O-.
  | | | |
  .-.-.-.
  | | | |
  O-.-O-.
`;

/**
 * The same run, from a first floor whose sentry at 0,1 stakes the Spur or 4 Focus, and watches the pit at 0,2 and room
 * 1,1. Once that room is entered and the guardian at 1,3 beaten, only the three pits are hidden.
 */
export function stakedScenario(): Scenario {
  const scenario = runScenario();
  const [sentry, guardian] = scenario.foes;
  const foes = { 1: { ...sentry, stake: { charm: structuredClone(SPUR), focus: 4 } }, 7: guardian };
  const things = [{ kind: 'stairs', room: 7 }];
  return { ...scenario, ...floorOf(1, 'hollow', foes, { things, charms: [], doors: [0, 1] }, POST) };
}

export function stakedRun(): Table {
  return drawnRun(stakedScenario());
}

/** The same, with a prize at stake in place of the Focus. */
export function prizeScenario(prize: Prize = { kind: 'arrows', amount: 4, upTo: 9 }, hero: object = {}): Scenario {
  const scenario = stakedScenario();
  Object.assign(scenario.foes[0].stake, { focus: 0, prize });
  Object.assign(scenario.heroes[0], hero);
  return scenario;
}

export function prizeRun(prize?: Prize, hero?: object): Table {
  return drawnRun(prizeScenario(prize, hero));
}

export function drawnRun(scenario = runScenario()): Table {
  return new Table(legalSettings({ mode: 'descent' }), scenario);
}
