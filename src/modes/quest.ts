import { HERO_KINDS } from '../content/bestiary.ts';
import {
  CAVE_SHAPE,
  type Context,
  caveLevel,
  type Definition,
  hazards,
  roomFor,
  SETTING_OUT,
  scaledToSize,
} from '../settings/definitions.ts';
import { choice, wholeNumber } from '../settings/fields.ts';
import { capitalised } from '../settings/phrases.ts';
import type { QuestSettings } from '../settings/settings.ts';
import { type Mode, newCave } from './mode.ts';

function roomForMonsters(context: Context): number {
  return Math.min(roomFor('pits', context) - context.pits, roomFor('bats', context) - context.bats);
}

const SETTINGS: readonly Definition[] = [
  ...CAVE_SHAPE,
  ...hazards((context) => Number(wholeNumber(0, roomFor('pits', context)).read(context.given.monsters ?? '') ?? 0)),
  {
    name: 'monsters',
    label: 'Monsters',
    about: 'Optional fights with prizes, besides the two that guard the sword and the shield',
    generalRange: '0 to what fits',
    field(context) {
      // Hazards that were left out give way to monsters that were asked for.
      const { given, pits, bats } = context;
      return wholeNumber(0, roomForMonsters({ ...context, pits: given.pits ? pits : 0, bats: given.bats ? bats : 0 }));
    },
    fallback: (context) => Math.min(scaledToSize('monsters', context), roomForMonsters(context)),
  },
  ...SETTING_OUT,
  {
    name: 'hero',
    label: 'Hero',
    about: 'The character that you play',
    generalRange: 'knight, barbarian or ranger; in a duel also Name:strength,defense,health,speed',
    field: () => choice(HERO_KINDS),
    fallback: () => 'knight',
  },
];

export const QUEST: Mode<QuestSettings> = {
  id: 'quest',
  title: 'Quest',
  pitch: 'One cave, two relics, one dragon.',
  summary: 'win the sword and the shield, then slay the dragon',
  help: {
    text: 'Win the sword and the shield from their guardians, then slay the dragon. Without both, it kills you.',
    sprites: 'item-sword item-shield',
  },
  settings: SETTINGS,
  questions: [['hero'], ['difficulty']],
  hasLesson: true,
  level: (settings) => caveLevel(settings, SETTINGS),
  nameLevel: capitalised,
  next: newCave,
};
