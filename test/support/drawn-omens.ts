import { drawnRun, stakedScenario } from './drawn-floors.ts';
import { levelsOf } from './floor-games.ts';
import type { Table } from './table.ts';

/** The staked run, with these omens on its first floor and then behind each door. */
export function runUnder(...omens: object[]): Table {
  const scenario = stakedScenario();
  for (const [index, omen] of omens.entries()) Object.assign(levelsOf(scenario)[index].floor, { omen });
  return drawnRun(scenario);
}
