import { CAVE_SHAPE, caveLevel, type Definition, hazards, SETTING_OUT, toggle } from '../settings/definitions.ts';
import { choice } from '../settings/fields.ts';
import { capitalised } from '../settings/phrases.ts';
import type { HuntSettings } from '../settings/settings.ts';
import { type Mode, newCave } from './mode.ts';

const SETTINGS: readonly Definition[] = [
  ...CAVE_SHAPE,
  toggle('rival', 'Computer rival', 'The computer races you to the Wumpus', false),
  {
    name: 'players',
    label: 'Players',
    about: 'Two take turns on one screen, and race to the Wumpus',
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
  level: (settings) =>
    caveLevel(settings, SETTINGS) + (settings.rival ? '-rival' : settings.players === 2 ? '-pair' : ''),
  nameLevel(level) {
    const [cave, race] = level.split('-');
    return capitalised(cave) + (RACES[race] ?? '');
  },
  next: newCave,
};
