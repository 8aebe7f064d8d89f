import { figures } from '../content/bestiary.ts';
import type { HeroSetup, Rules, Scenario } from '../core/rules/scenario.ts';
import { layOutHunt } from '../generate/hunt-layout.ts';
import { winsHunt } from '../generate/proofs.ts';
import type { Recipe } from '../generate/recipe.ts';
import { buildCave } from '../generate/search.ts';
import { CAVE_SHAPE, caveLevel, type Definition, hazards, SETTING_OUT, toggle } from '../settings/definitions.ts';
import { choice } from '../settings/fields.ts';
import { capitalised } from '../settings/phrases.ts';
import type { HuntSettings } from '../settings/settings.ts';
import { type Mode, newCave } from './mode.ts';
import { previewMaze } from './preview.ts';

const RULES: Rules = { blows: 'by-speed', battleActions: [], losesWithoutArrows: true, wumpusPrize: null };

function hunters({ players, rival, arrows }: HuntSettings, starts: readonly number[]): HeroSetup[] {
  const hunter = (kind: string, name: string, player: number): HeroSetup => ({
    ...figures(name, [7, 3, 20, 2]),
    kind,
    start: starts[player],
    potions: 0,
    arrows,
    computer: kind === 'rival',
  });
  if (players === 1) return [hunter('knight', 'Knight', 0)];
  if (rival) return [hunter('knight', 'Knight', 0), hunter('rival', 'Rival', 1)];
  return [hunter('knight', 'Player 1', 0), hunter('second', 'Player 2', 1)];
}

function buildHunt(settings: HuntSettings, onProgress: (share: number) => void): Scenario {
  const recipe: Recipe = {
    isPreset: HUNT.level(settings) === settings.difficulty,
    place(site, approach) {
      const layout = layOutHunt(site, settings, approach);
      const heroes = hunters(settings, layout.starts);
      return { layout, scenario: layout.scenario({ foes: [], heroes, rules: RULES, batSeed: settings.seed }) };
    },
    wins: winsHunt,
  };
  return buildCave(settings, recipe, onProgress);
}

const SETTINGS: readonly Definition[] = [
  ...CAVE_SHAPE,
  toggle('rival', 'Computer rival', 'The computer is the second player', false),
  {
    name: 'players',
    label: 'Players',
    about: 'Two players race on one screen',
    field: () => choice([1, 2]),
    fallback: ({ rival }) => (rival ? 2 : 1),
    conflict: ({ rival }, players) => rival && players === 1 && 'rival, which needs 2 players',
  },
  ...hazards(),
  ...SETTING_OUT,
];

const RACES: Record<string, string> = { rival: ' with a rival', pair: ' for two' };

export const HUNT: Mode<HuntSettings> = {
  id: 'hunt',
  title: 'Hunt the Wumpus',
  pitch: 'Read the clues. Make one arrow count.',
  summary: 'track the beast by its clues and shoot it',
  help: {
    text: 'Shoot it to win, alone or in a race. A pit, its jaws or a miss with your last arrow loses.',
    sprites: 'token-wumpus',
  },
  settings: SETTINGS,
  questions: [['wrap'], ['rows', 'cols', 'walls'], ['bats', 'pits', 'arrows'], ['start']],
  alwaysAsks: true,
  build: buildHunt,
  preview: previewMaze,
  level: (settings) =>
    caveLevel(settings, SETTINGS) + (settings.rival ? '-rival' : settings.players === 2 ? '-pair' : ''),
  nameLevel(level) {
    const [cave, race] = level.split('-');
    return capitalised(cave) + (RACES[race] ?? '');
  },
  next: newCave,
};
