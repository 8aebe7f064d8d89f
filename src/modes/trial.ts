import { BIOMES, FLOOR_SIZES } from '../content/biomes.ts';
import { readFloorMap } from '../content/floor-maps.ts';
import { TRIALS, type Trial } from '../content/trials.ts';
import { randomStream } from '../core/random.ts';
import type { Scenario } from '../core/rules/scenario.ts';
import { layOutFloor } from '../generate/floor-layout.ts';
import { trialOf, trialOn } from '../generate/trial.ts';
import { trialBrief } from '../generate/trial-brief.ts';
import type { Context } from '../settings/definitions.ts';
import { choice, wholeNumber } from '../settings/fields.ts';
import { capitalised } from '../settings/phrases.ts';
import type { Settings } from '../settings/settings.ts';
import type { Mode } from './mode.ts';

const USUAL = { biome: 'crystal', size: 7, grade: 2 } as const;

/** The fixed trial that these settings name, if any. */
export function fixedTrial({ trial }: Settings): Trial | undefined {
  return trial === undefined ? undefined : TRIALS[trial - 1];
}

function buildTrial(settings: Settings): Scenario {
  const fixed = fixedTrial(settings);
  if (fixed) return trialOf(readFloorMap(fixed));
  const { biome, size, grade, seed } = { ...USUAL, ...settings };
  return trialOn(layOutFloor(trialBrief(biome, size, grade), randomStream(seed, 'floor')), biome, grade);
}

function clashWithTrial({ trial }: Context): string | false {
  return trial !== undefined && 'trial, which is a fixed floor';
}

export const TRIAL: Mode = {
  id: 'trial',
  title: 'Trials',
  pitch: 'Pure puzzles. Six kinds of clue.',
  summary: 'chart every pit of a floor by reasoning alone',
  help: { text: 'Visit every safe room and chart every pit. With no slip and no hint, it is perfect.', sprites: '' },
  settings: [
    {
      name: 'trial',
      label: 'Trial',
      about: 'A fixed floor that teaches one idea',
      field: () => wholeNumber(1, TRIALS.length),
      fallback: ({ given }) => (given.biome || given.size || given.grade ? undefined : 1),
    },
    {
      name: 'biome',
      label: 'Biome',
      about: 'Decides which rooms a clue counts',
      field: () => choice(BIOMES),
      fallback: ({ trial }) => (trial ? undefined : USUAL.biome),
      conflict: clashWithTrial,
    },
    {
      name: 'size',
      label: 'Size',
      about: 'The cells along each side',
      field: () => wholeNumber(FLOOR_SIZES.least, FLOOR_SIZES.most),
      fallback: ({ trial }) => (trial ? undefined : USUAL.size),
      conflict: clashWithTrial,
    },
    {
      name: 'grade',
      label: 'Grade',
      about: 'How many clues you must weigh at once',
      field: () => wholeNumber(1, 3),
      fallback: ({ trial }) => (trial ? undefined : USUAL.grade),
      conflict: clashWithTrial,
    },
  ],
  questions: [['trial']],
  choosesMatch: true,
  build: buildTrial,
  level: ({ trial, biome, size, grade }) => (trial ? `trial-${trial}` : `${biome}-${size}-${grade}`),
  nameLevel(level) {
    const [name, size, grade] = level.split('-');
    return grade ? `${capitalised(name)} ${size}×${size}, grade ${grade}` : `Trial ${size}`;
  },
  next({ mode, trial, ...floor }) {
    if (trial === undefined) return { label: 'New floor', given: { mode, ...floor, seed: '' } };
    if (trial < TRIALS.length) return { label: 'Next trial', given: { mode, trial: trial + 1 } };
    return { label: 'A grade 3 floor', given: { mode, grade: 3 } };
  },
};
