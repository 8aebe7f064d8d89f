import { HERO_KINDS } from '../content/bestiary.ts';
import { BOUTS, CLASSIC } from '../content/bouts.ts';
import { DIFFICULTIES, PRESETS } from '../content/presets.ts';
import { mostWalls } from '../core/cave/grid.ts';
import { RELICS } from '../core/rules/scenario.ts';
import {
  cellWithin,
  choice,
  type Field,
  fighter,
  HIGHEST_STAT,
  LONGEST_SIDE,
  SEED,
  SWITCH,
  type Value,
  wholeNumber,
  writeFighter,
} from './fields.ts';
import { randomSeed } from './seeds.ts';
import { MODES, type Mode, type SettingName, type Values } from './settings.ts';

/** The settings above this one in the table, resolved, and the text that was given for any setting. */
export type Context = Values & { readonly given: Partial<Record<SettingName, string>> };

export interface Definition {
  readonly name: SettingName;
  readonly label: string;
  readonly about: string;
  readonly modes: readonly Mode[];
  /** For help text, where the range depends on other settings. */
  readonly generalRange?: string;
  field(context: Context): Field;
  /** The value when left out. A number is lowered to fit. */
  fallback(context: Context): Value | undefined;
  /** What a given value clashes with. */
  conflict?(context: Context, value: Value): string | false;
}

const CAVES: readonly Mode[] = ['quest', 'hunt'];
const GRIDS: readonly Mode[] = [...CAVES, 'slayer'];

/** The rooms kept free of a hazard: the starts, a quest's guardians and dragon, and the Wumpus, which bats may join. */
export function roomsSpared(hazard: 'pits' | 'bats', { mode, players = 1 }: { mode: Mode; players?: number }): number {
  return players + (mode === 'quest' ? RELICS.length + 1 : 0) + Number(hazard === 'pits');
}

function roomFor(hazard: 'pits' | 'bats', context: Context): number {
  return context.rows * context.cols - roomsSpared(hazard, context);
}

function roomForMonsters(context: Context): number {
  return Math.min(roomFor('pits', context) - context.pits, roomFor('bats', context) - context.bats);
}

function scaled(name: 'pits' | 'bats' | 'monsters', { difficulty, rows, cols }: Context): number {
  const preset = PRESETS[difficulty];
  return Math.round((preset[name] * rows * cols) / preset.side ** 2);
}

function hazard(name: 'pits' | 'bats', label: string, about: string): Definition {
  return {
    name,
    label,
    about,
    modes: CAVES,
    generalRange: '0 to what fits',
    field(context) {
      const given = context.mode === 'quest' ? context.given.monsters : undefined;
      const monsters = wholeNumber(0, roomFor('pits', context)).read(given ?? '') ?? 0;
      return wholeNumber(0, roomFor(name, context) - Number(monsters));
    },
    fallback: (context) => scaled(name, context),
  };
}

function side(name: 'rows' | 'cols', label: string, about: string): Definition {
  const fallback = ({ mode, difficulty }: Context): number => (mode === 'slayer' ? 4 : PRESETS[difficulty].side);
  return { name, label, about, modes: GRIDS, field: () => wholeNumber(3, LONGEST_SIDE), fallback };
}

function toggle(name: SettingName, label: string, about: string, on: boolean, modes = CAVES): Definition {
  return { name, label, about, modes, field: () => SWITCH, fallback: () => on };
}

function clashWithBout({ bout }: Context): string | false {
  return bout !== undefined && 'bout, which sets both fighters';
}

/** In the order of resolving: each may depend on those above it. */
export const DEFINITIONS: readonly Definition[] = [
  {
    name: 'mode',
    label: 'Mode',
    about: 'The game to play',
    modes: MODES,
    field: () => choice(MODES),
    fallback: () => 'quest',
  },
  {
    name: 'seed',
    label: 'Seed',
    about: 'The same seed gives the same game',
    modes: MODES,
    field: () => SEED,
    fallback: randomSeed,
  },
  {
    name: 'difficulty',
    label: 'Difficulty',
    about: 'Supplies whatever is left out',
    modes: CAVES,
    field: () => choice(DIFFICULTIES),
    fallback: () => 'normal',
  },
  side('rows', 'Rows', 'The height of the cave'),
  side('cols', 'Columns', 'The width of the cave'),
  toggle('wrap', 'Wrap', 'Opposite edges join', false),
  {
    name: 'walls',
    label: 'Walls',
    about: 'More make a maze',
    modes: CAVES,
    generalRange: '0 to (rows-1)*(cols-1), or rows*cols+1 when wrapped',
    field: (context) => wholeNumber(0, mostWalls(context)),
    fallback: (context) => Math.round(mostWalls(context) * PRESETS[context.difficulty].wallShare),
  },
  toggle('tunnels', 'Tunnels', 'Cells with two exits are tunnels', true),
  toggle('fair', 'Fair', 'The cave can be won without a guess', true),
  toggle('rival', 'Computer rival', 'The computer is the second player', false, ['hunt']),
  {
    name: 'players',
    label: 'Players',
    about: 'Two players race on one screen',
    modes: ['hunt'],
    field: () => choice([1, 2]),
    fallback: ({ rival }) => (rival ? 2 : 1),
    conflict: ({ rival }, players) => rival && players === 1 && 'rival, which needs 2 players',
  },
  hazard('pits', 'Pits', 'A fall ends the game'),
  hazard('bats', 'Bats', 'They carry you off'),
  {
    name: 'monsters',
    label: 'Monsters',
    about: 'Besides two guardians',
    modes: ['quest'],
    generalRange: '0 to what fits',
    field(context) {
      // Hazards that were left out give way to monsters that were asked for.
      const { given, pits, bats } = context;
      return wholeNumber(0, roomForMonsters({ ...context, pits: given.pits ? pits : 0, bats: given.bats ? bats : 0 }));
    },
    fallback: (context) => Math.min(scaled('monsters', context), roomForMonsters(context)),
  },
  {
    name: 'arrows',
    label: 'Arrows',
    about: 'A Ranger adds two',
    modes: CAVES,
    field: () => wholeNumber(1, 99),
    fallback: ({ difficulty }) => PRESETS[difficulty].arrows,
  },
  {
    name: 'start',
    label: 'Start',
    about: 'Where the first player begins',
    modes: CAVES,
    generalRange: 'row,col',
    field: ({ rows, cols }) => cellWithin(rows, cols),
    fallback: () => undefined,
  },
  {
    name: 'health',
    label: 'Health',
    about: 'Your health at the start',
    modes: ['slayer'],
    field: () => wholeNumber(1, HIGHEST_STAT),
    fallback: () => 5,
  },
  {
    name: 'bout',
    label: 'Bout',
    about: 'A set match',
    modes: ['duel'],
    field: () => choice([...BOUTS.map((_, index) => index + 1), 'classic'], `1 to ${BOUTS.length} or classic`),
    fallback: ({ given }) => (given.hero || given.foe || given.potions ? undefined : 1),
  },
  {
    name: 'hero',
    label: 'Hero',
    about: 'Whom you play',
    modes: ['quest', 'duel'],
    generalRange: 'knight, barbarian or ranger; in a duel also Name:strength,defense,health,speed',
    field: ({ mode }) => (mode === 'duel' ? fighter(HERO_KINDS) : choice(HERO_KINDS)),
    fallback: ({ bout }) => (bout ? undefined : 'knight'),
    conflict: clashWithBout,
  },
  {
    name: 'foe',
    label: 'Foe',
    about: 'A foe of your own, which always strikes',
    modes: ['duel'],
    field: () => fighter([]),
    fallback: ({ bout }) => (bout ? undefined : writeFighter(CLASSIC.foe)),
    conflict: clashWithBout,
  },
  {
    name: 'potions',
    label: 'Potions',
    about: 'For a match of your own',
    modes: ['duel'],
    field: () => wholeNumber(0, 9),
    fallback: ({ bout }) => (bout ? undefined : 0),
    conflict: (context) => context.bout !== 'classic' && clashWithBout(context),
  },
];
