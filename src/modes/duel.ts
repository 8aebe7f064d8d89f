import { HERO_KINDS } from '../content/bestiary.ts';
import { BOUTS, CLASSIC } from '../content/bouts.ts';
import type { Context } from '../settings/definitions.ts';
import { choice, fighter, wholeNumber, writeFighter } from '../settings/fields.ts';
import { capitalised } from '../settings/phrases.ts';
import type { Mode } from './mode.ts';

function clashWithBout({ bout }: Context): string | false {
  return bout !== undefined && 'bout, which sets both fighters';
}

export const DUEL: Mode = {
  id: 'duel',
  title: 'Duel',
  pitch: 'Twelve bouts. Read your foe.',
  summary: 'one battle, with no dice',
  help: { text: 'One battle as a puzzle. Par is the most health that a winner can keep.', sprites: 'token-barbarian' },
  settings: [
    {
      name: 'bout',
      label: 'Bout',
      about: 'One of the ready-made fights',
      field: () => choice([...BOUTS.map((_, index) => index + 1), 'classic'], `1 to ${BOUTS.length} or classic`),
      fallback: ({ given }) => (given.hero || given.foe || given.potions ? undefined : 1),
    },
    {
      name: 'hero',
      label: 'Hero',
      about: 'The character that you play',
      field: () => fighter(HERO_KINDS),
      fallback: ({ bout }) => (bout ? undefined : 'knight'),
      conflict: clashWithBout,
    },
    {
      name: 'foe',
      label: 'Foe',
      about: 'A foe of your own, which always strikes',
      field: () => fighter([]),
      fallback: ({ bout }) => (bout ? undefined : writeFighter(CLASSIC.foe)),
      conflict: clashWithBout,
    },
    {
      name: 'potions',
      label: 'Potions',
      about: 'Each heals half your full health',
      field: () => wholeNumber(0, 9),
      fallback: ({ bout }) => (bout ? undefined : 0),
      conflict: (context) => context.bout !== 'classic' && clashWithBout(context),
    },
  ],
  questions: [['bout']],
  choosesMatch: true,
  level: ({ bout, potions }) => (typeof bout === 'number' ? `bout-${bout}` : bout && !potions ? bout : 'own-match'),
  nameLevel: (level) => capitalised(level.replace('-', ' ')),
  ignoresSeed: () => true,
  par: ({ bout }) => (typeof bout === 'number' ? BOUTS[bout - 1]?.par : undefined),
  next: ({ mode, bout }) =>
    typeof bout === 'number' && bout < BOUTS.length ? { label: 'Next bout', given: { mode, bout: bout + 1 } } : null,
};
