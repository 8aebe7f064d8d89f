import { HERO_KINDS, HEROES, type HeroKind, monster } from '../content/bestiary.ts';
import { BOUTS, CLASSIC, type Pairing } from '../content/bouts.ts';
import { ROOM } from '../core/cave/grid.ts';
import { Game } from '../core/game.ts';
import { TACTICS } from '../core/rules/actions.ts';
import type { Scenario } from '../core/rules/scenario.ts';
import type { Context } from '../settings/definitions.ts';
import { choice, fighter, readFighter, wholeNumber, writeFighter } from '../settings/fields.ts';
import { capitalised } from '../settings/phrases.ts';
import type { Settings } from '../settings/settings.ts';
import type { Mode } from './mode.ts';

export function pairingOf({ bout, hero = '', foe = '', potions = 0 }: Settings): Pairing {
  if (typeof bout === 'number') return BOUTS[bout - 1];
  if (bout === 'classic') return { ...CLASSIC, hero: { ...CLASSIC.hero, potions } };
  const { name, strength, defense, health, speed } = readFighter(hero) ?? HEROES[hero as HeroKind];
  const foeFigures = readFighter(foe) ?? CLASSIC.foe;
  // A fighter named after a hero or a monster gets its picture.
  const kind = HERO_KINDS.find((known) => known === name.toLowerCase()) ?? 'knight';
  return {
    hero: { name, strength, defense, health, speed, kind, potions, arrows: 0 },
    foe: { ...CLASSIC.foe, ...foeFigures, kind: monster(foeFigures.name.toLowerCase()).kind },
  };
}

function buildDuel(settings: Settings): Scenario {
  const { hero, foe } = pairingOf(settings);
  const scenario: Scenario = {
    cave: { rows: 1, cols: 1, wrap: false, cells: Uint8Array.of(ROOM) },
    hazards: new Uint8Array(1),
    occupants: Uint8Array.of(1),
    foes: [{ ...foe, victory: 'won-duel' }],
    heroes: [{ ...hero, start: 0, computer: false }],
    rules: {
      blows: 'by-speed',
      battleActions: TACTICS,
      losesWithoutArrows: false,
      wumpusPrize: null,
    },
    batSeed: settings.seed,
    fair: false,
  };
  return { ...scenario, fair: new Game(scenario).advisor.bestFinish() !== null };
}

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
      about: 'A set match',
      field: () => choice([...BOUTS.map((_, index) => index + 1), 'classic'], `1 to ${BOUTS.length} or classic`),
      fallback: ({ given }) => (given.hero || given.foe || given.potions ? undefined : 1),
    },
    {
      name: 'hero',
      label: 'Hero',
      about: 'Whom you play',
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
      about: 'For a match of your own',
      field: () => wholeNumber(0, 9),
      fallback: ({ bout }) => (bout ? undefined : 0),
      conflict: (context) => context.bout !== 'classic' && clashWithBout(context),
    },
  ],
  questions: [['bout']],
  choosesMatch: true,
  build: buildDuel,
  level: ({ bout, potions }) => (typeof bout === 'number' ? `bout-${bout}` : bout && !potions ? bout : 'own-match'),
  nameLevel: (level) => capitalised(level.replace('-', ' ')),
  par: ({ bout }) => (typeof bout === 'number' ? BOUTS[bout - 1]?.par : undefined),
  next: ({ mode, bout }) =>
    typeof bout === 'number' && bout < BOUTS.length ? { label: 'Next bout', given: { mode, bout: bout + 1 } } : null,
};
