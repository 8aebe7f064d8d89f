import { drawnRun, stakedScenario } from './drawn-floors.ts';
import type { Table } from './table.ts';

/** The guardian has fallen after two blows, each of `blow` health, to a hero of 40. */
export function woundedAtStairs(blow = 12): Table {
  const scenario = stakedScenario();
  Object.assign(scenario.foes[1], { strength: 3 + blow });
  return drawnRun(scenario).after('i05 i07 h h');
}
