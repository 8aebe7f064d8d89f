import type { Scenario } from '../../src/core/rules/scenario.ts';
import { drawnRun, stakedScenario } from './drawn-floors.ts';
import type { Table } from './table.ts';

export const RAT = 1;
export const OGRE = 7;

/** The Rat at 0,1 is sneaked past for 2 Focus. Its clue counts the pit at 0,2 and room 1,1. The Ogre at 1,3 takes 9. */
export function waryScenario(): Scenario {
  const scenario = stakedScenario();
  const [{ stake: _, role: __, ...rat }, ogre] = scenario.foes;
  return {
    ...scenario,
    foes: [
      { ...rat, health: 24, wariness: 2 },
      { ...ogre, wariness: 9 },
    ],
  };
}

/** With the two pits of the last row charted, and so just enough Focus for the Rat. */
export function waryRun(scenario = waryScenario()): Table {
  return drawnRun(scenario).after('c08 c10');
}
