import { HERO_KINDS } from '../content/bestiary.ts';
import { RANKS } from '../content/descent.ts';
import { choice, wholeNumber } from '../settings/fields.ts';
import type { Mode } from './mode.ts';

export const DESCENT: Mode = {
  id: 'descent',
  title: 'Descent',
  pitch: 'Four floors of puzzles, then the dragon.',
  summary: 'reason and fight your way down four floors to the dragon',
  help: {
    text: 'Each pit that you chart gives Focus. Fight a monster for its prize, or spend Focus to sneak past and corner it for a ransom.',
    sprites: 'token-knight token-dragon',
  },
  settings: [
    {
      name: 'hero',
      label: 'Hero',
      about: 'The character that you play',
      field: () => choice(HERO_KINDS),
      fallback: () => 'knight',
    },
    {
      name: 'rank',
      label: 'Rank',
      about: 'Each rank adds one hardship to those below it, and raises the score',
      field: () => wholeNumber(0, RANKS.length - 1),
      fallback: () => 0,
    },
  ],
  questions: [['hero'], ['rank']],
  level: ({ rank }) => `rank-${rank}`,
  nameLevel: (level) => level.replace('rank-', 'Rank '),
  next: (settings) => ({ label: 'New run', given: { ...settings, seed: '' } }),
  harder: ({ rank = 0, ...settings }) =>
    rank + 1 < RANKS.length
      ? { label: `Try rank ${rank + 1}`, given: { ...settings, rank: rank + 1, seed: '' } }
      : null,
};
