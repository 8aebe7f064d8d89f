import { DIFFICULTIES, MOST_CELLS_TO_DEEPEN, PIT_SHARE_IF_LARGE, PRESETS } from '../content/presets.ts';
import { mostWalls } from '../core/cave/grid.ts';
import { RELICS } from '../core/rules/scenario.ts';
import { cellWithin, choice, type Field, LONGEST_SIDE, SWITCH, type Value, wholeNumber } from './fields.ts';
import type { SettingName, Settings, Values } from './settings.ts';

/** The settings before this one in its mode's list, resolved, and the text that was given for any setting. */
export type Context = Values & { readonly given: Partial<Record<SettingName, string>> };

export interface Definition {
  readonly name: SettingName;
  readonly label: string;
  readonly about: string;
  /** For help text, where the range depends on other settings. */
  readonly generalRange?: string;
  field(context: Context): Field;
  /** The value when left out. A number is lowered to fit. */
  fallback(context: Context): Value | undefined;
  /** What a given value clashes with. */
  conflict?(context: Context, value: Value): string | false;
}

/** The rooms kept free of a hazard: the starts, a quest's guardians and dragon, and the Wumpus, which bats may join. */
export function roomsSpared(
  hazard: 'pits' | 'bats',
  { mode, players = 1 }: { mode: string; players?: number },
): number {
  return players + (mode === 'quest' ? RELICS.length + 1 : 0) + Number(hazard === 'pits');
}

export function roomFor(hazard: 'pits' | 'bats', context: Context): number {
  return context.rows * context.cols - roomsSpared(hazard, context);
}

export function scaledToSize(name: 'pits' | 'bats' | 'monsters', { difficulty, rows, cols }: Context): number {
  const preset = PRESETS[difficulty];
  const share = name === 'pits' && rows * cols > MOST_CELLS_TO_DEEPEN ? PIT_SHARE_IF_LARGE : 1;
  return Math.round((share * preset[name] * rows * cols) / preset.side ** 2);
}

export function toggle(name: SettingName, label: string, about: string, on: boolean): Definition {
  return { name, label, about, field: () => SWITCH, fallback: () => on };
}

export function sides(fallback: Definition['fallback']): Definition[] {
  const field = (): Field => wholeNumber(3, LONGEST_SIDE);
  return [
    { name: 'rows', label: 'Rows', about: 'How tall the cave is', field, fallback },
    { name: 'cols', label: 'Columns', about: 'How wide the cave is', field, fallback },
  ];
}

/** `roomsTaken` is how many more rooms the mode's other settings ask for. */
export function hazards(roomsTaken: (context: Context) => number = () => 0): Definition[] {
  const hazard = (name: 'pits' | 'bats', label: string, about: string): Definition => ({
    name,
    label,
    about,
    generalRange: '0 to what fits',
    field: (context) => wholeNumber(0, roomFor(name, context) - roomsTaken(context)),
    fallback: (context) => scaledToSize(name, context),
  });
  return [
    hazard('pits', 'Pits', 'Hidden holes that end the game. More give more to work out'),
    hazard('bats', 'Bats', 'Rooms whose bats may drop you anywhere, even in a pit'),
  ];
}

export const CAVE_SHAPE: readonly Definition[] = [
  {
    name: 'difficulty',
    label: 'Difficulty',
    about: 'Sets how hard the puzzles are, and every number that you leave out',
    field: () => choice(DIFFICULTIES),
    fallback: () => 'normal',
  },
  ...sides(({ difficulty }) => PRESETS[difficulty].side),
  toggle('wrap', 'Wrap', 'Walk off one edge of the map, and come back at the opposite one', false),
  {
    name: 'walls',
    label: 'Walls',
    about: 'Few make open halls, and many make a winding maze',
    generalRange: '0 to (rows-1)*(cols-1), or rows*cols+1 when wrapped',
    field: (context) => wholeNumber(0, mostWalls(context)),
    fallback: (context) => Math.round(mostWalls(context) * PRESETS[context.difficulty].wallShare),
  },
  toggle('tunnels', 'Tunnels', 'Corridors are crossed in one step and hide nothing. Off makes every cell a room', true),
  toggle('fair', 'Fair', 'The clues are always enough to win. Off means that you may have to guess', true),
];

export const SETTING_OUT: readonly Definition[] = [
  {
    name: 'arrows',
    label: 'Arrows',
    about: 'How many you set out with. A Ranger has two more',
    field: () => wholeNumber(1, 99),
    fallback: ({ difficulty }) => PRESETS[difficulty].arrows,
  },
  {
    name: 'start',
    label: 'Start',
    about: 'The room where you begin, counted from the top left',
    generalRange: 'row,col',
    field: ({ rows, cols }) => cellWithin(rows, cols),
    fallback: () => undefined,
  },
];

/** The difficulty, or `custom` where a setting that it supplies was changed. */
export function caveLevel(settings: Settings, definitions: readonly Definition[]): string {
  const context = { ...settings, given: {} } as Context;
  const isPreset = definitions.every(
    ({ name, fallback }) =>
      ['difficulty', 'hero', 'players', 'rival'].includes(name) || fallback(context) === settings[name],
  );
  return isPreset ? context.difficulty : 'custom';
}
