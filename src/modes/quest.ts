import { HERO_KINDS, HEROES, PRIZES } from '../content/bestiary.ts';
import { TACTICS } from '../core/rules/actions.ts';
import type { Rules, Scenario } from '../core/rules/scenario.ts';
import { MOST_ROOMS_ENTERED, winsQuest } from '../generate/proofs.ts';
import { layOutQuest } from '../generate/quest-layout.ts';
import type { Recipe } from '../generate/recipe.ts';
import { drawRoster, drawSelfSufficientRoster } from '../generate/roster.ts';
import { buildCave } from '../generate/search.ts';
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
import { previewMaze } from './preview.ts';

const RULES: Rules = {
  blows: 'by-speed',
  battleActions: TACTICS,
  losesWithoutArrows: false,
  wumpusPrize: PRIZES.trophy,
  showsLandmarks: true,
};

function buildQuest(settings: QuestSettings, onProgress: (share: number) => void): Scenario {
  const { extraArrows, ...figures } = HEROES[settings.hero];
  const hero = { ...figures, kind: settings.hero, arrows: settings.arrows + extraArrows, computer: false };
  const recipe: Recipe = {
    isPreset: QUEST.level(settings) === settings.difficulty,
    redrawFoes: (random) => drawRoster(settings, random).foes,
    place(site, approach) {
      const roster =
        approach.open && site.rooms.length > MOST_ROOMS_ENTERED
          ? drawSelfSufficientRoster(settings, site.random, hero, RULES)
          : drawRoster(settings, site.random);
      const layout = layOutQuest(site, settings, roster, approach);
      const heroes = [{ ...hero, start: layout.starts[0] }];
      return { layout, scenario: layout.scenario({ foes: roster.foes, heroes, rules: RULES, batSeed: settings.seed }) };
    },
    wins: winsQuest,
  };
  return buildCave(settings, recipe, onProgress);
}

function roomForMonsters(context: Context): number {
  return Math.min(roomFor('pits', context) - context.pits, roomFor('bats', context) - context.bats);
}

const SETTINGS: readonly Definition[] = [
  ...CAVE_SHAPE,
  ...hazards((context) => Number(wholeNumber(0, roomFor('pits', context)).read(context.given.monsters ?? '') ?? 0)),
  {
    name: 'monsters',
    label: 'Monsters',
    about: 'Besides two guardians',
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
    about: 'Whom you play',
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
  build: buildQuest,
  preview: previewMaze,
  level: (settings) => caveLevel(settings, SETTINGS),
  nameLevel: capitalised,
  next: newCave,
};
