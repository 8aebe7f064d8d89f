import { BOONS, CURSES } from '../content/crowns.ts';
import { pick, type Random, shuffle } from '../core/random.ts';
import type { Crown, Level, RunPlan, Scenario } from '../core/rules/scenario.ts';

/** A crown of each sort, with no curse twice. */
export function dealHoard(random: Random): Crown[] {
  const curses = shuffle(random, [...CURSES]);
  return Object.values(BOONS).map((boons, index) => ({ boon: pick(random, boons), curse: curses[index] }));
}

export function withHoard(scenario: Scenario, hoard: readonly Crown[]): Scenario {
  const run = scenario.run as RunPlan;
  const stock = (level: Level): Level =>
    level.floor?.doors.length === 0 ? { ...level, floor: { ...level.floor, hoard, crownsAtBraziers: true } } : level;
  return { ...scenario, run: { ...run, levels: run.levels.map(stock) } };
}
