import { readFloorMap } from '../../content/floor-maps.ts';
import type { Scenario } from '../../core/rules/scenario.ts';
import { layOutFloor } from '../../generate/floor-layout.ts';
import { trialOf, trialOn } from '../../generate/trial.ts';
import { trialBrief, trialStream } from '../../generate/trial-brief.ts';
import type { Settings } from '../../settings/settings.ts';
import { fixedTrial } from '../fixed-trial.ts';
import { USUAL } from '../trial.ts';

export function buildTrial(settings: Settings): Scenario {
  const fixed = fixedTrial(settings);
  if (fixed) return trialOf(readFloorMap(fixed));
  const { biome, size, grade, seed } = { ...USUAL, ...settings };
  return trialOn(layOutFloor(trialBrief(biome, size, grade), trialStream(seed)), biome, grade);
}
