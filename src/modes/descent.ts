import { HERO_KINDS, type HeroKind } from '../content/bestiary.ts';
import { RANKS } from '../content/descent.ts';
import { buildDescent } from '../generate/descent.ts';
import { choice, wholeNumber } from '../settings/fields.ts';
import type { Mode } from './mode.ts';

export const DESCENT: Mode = {
  id: 'descent',
  title: 'Descent',
  pitch: 'Four floors. Think to fight, fight to think.',
  summary: 'reason and fight your way down four floors to the dragon',
  help: { text: 'Each pit that you chart gives Focus for your skill. Each monster hides a clue.', sprites: '' },
  settings: [
    { name: 'hero', label: 'Hero', about: 'Whom you play', field: () => choice(HERO_KINDS), fallback: () => 'knight' },
    {
      name: 'rank',
      label: 'Rank',
      about: 'Each rank adds one hardship',
      field: () => wholeNumber(0, RANKS.length - 1),
      fallback: () => 0,
    },
  ],
  questions: [['hero'], ['rank']],
  build: ({ seed, hero, rank = 0 }) => buildDescent(seed, hero as HeroKind, rank),
  level: ({ rank }) => `rank-${rank}`,
  nameLevel: (level) => level.replace('rank-', 'Rank '),
  next: (settings) => ({ label: 'New run', given: { ...settings, seed: '' } }),
};
