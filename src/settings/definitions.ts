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
    { name: 'rows', label: 'Rows', about: 'The height of the cave', field, fallback },
    { name: 'cols', label: 'Columns', about: 'The width of the cave', field, fallback },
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
  return [hazard('pits', 'Pits', 'A fall ends the game'), hazard('bats', 'Bats', 'They carry you off')];
}

export const CAVE_SHAPE: readonly Definition[] = [
  {
    name: 'difficulty',
    label: 'Difficulty',
    about: 'Supplies whatever is left out',
    field: () => choice(DIFFICULTIES),
    fallback: () => 'normal',
  },
  ...sides(({ difficulty }) => PRESETS[difficulty].side),
  toggle('wrap', 'Wrap', 'Opposite edges join', false),
  {
    name: 'walls',
    label: 'Walls',
    about: 'More make a maze',
    generalRange: '0 to (rows-1)*(cols-1), or rows*cols+1 when wrapped',
    field: (context) => wholeNumber(0, mostWalls(context)),
    fallback: (context) => Math.round(mostWalls(context) * PRESETS[context.difficulty].wallShare),
  },
  toggle('tunnels', 'Tunnels', 'Cells with two exits are tunnels', true),
  toggle('fair', 'Fair', 'The cave can be won without a guess', true),
];

export const SETTING_OUT: readonly Definition[] = [
  {
    name: 'arrows',
    label: 'Arrows',
    about: 'A Ranger adds two',
    field: () => wholeNumber(1, 99),
    fallback: ({ difficulty }) => PRESETS[difficulty].arrows,
  },
  {
    name: 'start',
    label: 'Start',
    about: 'Where the first player begins',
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
