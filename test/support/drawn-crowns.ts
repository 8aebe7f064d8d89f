import { power } from '../../src/content/powers.ts';
import type { Crown, Foe, Scenario } from '../../src/core/rules/scenario.ts';
import { withHoard } from '../../src/generate/descent-hoard.ts';
import { drawnRun, runScenario } from './drawn-floors.ts';
import type { Table } from './table.ts';

export const OWL: Crown = {
  boon: power('Owl’s Crown', 'Each pit you chart gives # more Focus.', { hook: 'pit-focus', amount: 1 }),
  curse: power('Toll', 'Your skill costs double against the dragon.', { hook: 'skill-toll', amount: 1 }),
};
export const FOX: Crown = {
  boon: power('Fox’s Crown', 'Monsters have # less strength.', { hook: 'strength', amount: -1 }),
  curse: power('Calm', 'Guard does not stun the dragon.', { hook: 'steady', amount: 1 }),
};
/** No play wins with this one. */
export const LEAD: Crown = {
  boon: power('Lead Crown', 'Each pit you chart heals #.', { hook: 'pit-heal', amount: 1 }),
  curse: power('Girth', 'The dragon has +# health.', { hook: 'health', amount: 90 }),
};

/** Beats the two floors above the lair, and stops on the last stairs. */
export const TO_THE_LAST_STAIRS = 'c02 c08 i06 hh i07 hh v o0 i06 hh i07 hh';

/**
 * The drawn run, with a hoard. Its lair has pits at 0,2 and 2,0, the dragon at 1,3 and a Rat at 2,2. The braziers at 1,0
 * and 1,2 can be lit at once, and the one at 2,3 lies behind the Rat.
 */
export function crownScenario(hoard: readonly Crown[] = [OWL, FOX, LEAD], dragon: Partial<Foe> = {}): Scenario {
  const scenario = runScenario();
  const lair = scenario.run.levels[2];
  const { role: _, ...rat } = structuredClone(scenario.foes[0]);
  Object.assign(lair.foes[0], { strength: 12, health: 40, pattern: ['heavy', 'strike'], ...dragon });
  lair.occupants[10] = lair.foes.push(rat);
  lair.floor.things = [4, 6, 11].map((room) => ({ kind: 'brazier', room }));
  return withHoard(scenario, structuredClone(hoard));
}

/** The same as older saves hold it, with a hoard that is always open. */
export function openHoardScenario(hoard?: readonly Crown[], dragon?: Partial<Foe>): Scenario {
  const scenario = crownScenario(hoard, dragon);
  const { floor } = scenario.run.levels[2];
  delete floor.crownsAtBraziers;
  floor.things = [{ kind: 'brazier', room: 6 }];
  return scenario;
}

/** On arrival in the lair, with 2 Focus. `i06 u0` takes the first crown, and `i07` then meets the dragon. */
export function lairRun(scenario = crownScenario()): Table {
  return drawnRun(scenario).after(`${TO_THE_LAST_STAIRS} v`);
}
