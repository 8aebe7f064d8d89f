import { BIOMES, FLOOR_SIZES } from '../content/biomes.ts';
import type { Context } from '../settings/definitions.ts';
import { choice, wholeNumber } from '../settings/fields.ts';
import { capitalised } from '../settings/phrases.ts';
import type { Mode } from './mode.ts';

/** The length of `TRIALS`, whose maps a menu has no need to load. */
export const TRIAL_COUNT = 30;

export const USUAL = { biome: 'crystal', size: 7, grade: 2 } as const;

function clashWithTrial({ trial }: Context): string | false {
  return trial !== undefined && 'trial, which is a fixed floor';
}

export const TRIAL: Mode = {
  id: 'trial',
  title: 'Trials',
  pitch: 'Pure puzzles. Six kinds of clue.',
  summary: 'chart every pit of a floor by reasoning alone',
  help: {
    text: 'Visit every safe room and chart every pit. With no slip and no hint, it is perfect.',
    sprites: 'pit clue-draft',
  },
  settings: [
    {
      name: 'trial',
      label: 'Trial',
      about: 'A fixed floor that teaches one idea',
      field: () => wholeNumber(1, TRIAL_COUNT),
      fallback: ({ given }) => (given.biome || given.size || given.grade ? undefined : 1),
    },
    {
      name: 'biome',
      label: 'Biome',
      about: 'The kind of place, which decides the rooms that a clue counts',
      field: () => choice(BIOMES),
      fallback: ({ trial }) => (trial ? undefined : USUAL.biome),
      conflict: clashWithTrial,
    },
    {
      name: 'size',
      label: 'Size',
      about: 'How many cells wide and tall the floor is',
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
  hasLevelMap: true,
  firstDraft: { grade: String(USUAL.grade) },
  level: ({ trial, biome, size, grade }) => (trial ? `trial-${trial}` : `${biome}-${size}-${grade}`),
  nameLevel(level) {
    const [name, size, grade] = level.split('-');
    return grade ? `${capitalised(name)} ${size}×${size}, grade ${grade}` : `Trial ${size}`;
  },
  ignoresSeed: (level) => level.startsWith('trial-'),
  next({ mode, trial, ...floor }) {
    if (trial === undefined) return { label: 'New floor', given: { mode, ...floor, seed: '' } };
    if (trial < TRIAL_COUNT) return { label: 'Next trial', given: { mode, trial: trial + 1 } };
    return { label: 'A grade 3 floor', given: { mode, grade: 3 } };
  },
};
