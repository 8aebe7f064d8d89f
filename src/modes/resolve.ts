import type { Context, Definition } from '../settings/definitions.ts';
import { choice, type Field, SEED, type Value } from '../settings/fields.ts';
import { inWords, quote } from '../settings/quote.ts';
import { randomSeed } from '../settings/seeds.ts';
import type { GivenSettings, SettingName, Settings } from '../settings/settings.ts';
import { MODE_IDS, MODES, modeOf } from './modes.ts';

interface Problem {
  readonly name: string;
  readonly message: string;
}

export interface Resolution {
  /** Where there are problems, the defaults stand in for the bad values, so that a form can still show ranges. */
  readonly settings: Settings;
  readonly problems: readonly Problem[];
  /** The settings of this mode, with what each allows. */
  readonly fields: readonly (Definition & { readonly allowed: Field })[];
}

const OF_EVERY_MODE: readonly Definition[] = [
  {
    name: 'mode',
    label: 'Mode',
    about: 'The game to play',
    field: () => choice(MODE_IDS),
    fallback: () => MODE_IDS[0],
  },
  {
    name: 'seed',
    label: 'Seed',
    about: 'Any word. The same one always gives the same game',
    field: () => SEED,
    fallback: randomSeed,
  },
];

/** Each setting once, as the first mode that has it defines it, with the ids of all that do. */
export const DEFINITIONS: readonly (Definition & { readonly modes: readonly string[] })[] = [
  ...OF_EVERY_MODE.map((definition) => ({ ...definition, modes: MODE_IDS })),
  ...MODES.flatMap(({ id, settings }) =>
    settings
      .map((definition) => ({ ...definition, modes: modesWith(definition.name) }))
      .filter(({ modes }) => modes[0] === id),
  ),
];

function modesWith(setting: SettingName): string[] {
  return MODES.filter(({ settings }) => settings.some(({ name }) => name === setting)).map(({ id }) => id);
}

export function isSettingName(name: string): name is SettingName {
  return DEFINITIONS.some((definition) => definition.name === name);
}

export function resolveSettings(input: GivenSettings | Iterable<readonly [string, unknown]>): Resolution {
  const problems: Problem[] = [];
  const given = collect(Symbol.iterator in input ? input : Object.entries(input), problems);
  const values: Partial<Record<SettingName, Value>> = {};
  const fields: Resolution['fields'][number][] = [];
  const resolve = (definition: Definition): void => {
    const { name } = definition;
    const context = { ...values, given } as Context;
    const text = given[name];
    const allowed = definition.field(context);
    fields.push({ ...definition, allowed });
    const read = text ? allowed.read(text) : undefined;
    const clash = read !== undefined && definition.conflict?.(context, read);
    if (clash) problems.push({ name, message: `${name} conflicts with ${clash}.` });
    if (text && read === undefined)
      problems.push({ name, message: `${name} must be ${allowed.allows}, not ${quote(text)}.` });
    const value = (clash ? undefined : read) ?? loweredToFit(definition.fallback(context), allowed);
    if (value !== undefined) values[name] = value;
  };

  OF_EVERY_MODE.forEach(resolve);
  const settings = values as Settings;
  modeOf(settings).settings.forEach(resolve);
  for (const { name, modes } of DEFINITIONS) {
    if (!given[name] || modes.includes(settings.mode)) continue;
    problems.push({ name, message: `${name} is a setting of ${inWords(modes, 'and')}, not of ${settings.mode}.` });
  }
  return { settings, problems, fields };
}

/** The fewest settings that give these, as text. */
export function withoutDefaults(settings: Settings): Record<string, string> {
  const given: Record<string, string> = { mode: settings.mode, seed: settings.seed };
  for (const { name } of modeOf(settings).settings) {
    const value = settings[name];
    if (value !== undefined && resolveSettings(given).settings[name] !== value) given[name] = writeValue(value);
  }
  return given;
}

export function writeValue(value: Value): string {
  return typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);
}

/** Blank values count as left out. */
function collect(entries: Iterable<readonly [string, unknown]>, problems: Problem[]): Context['given'] {
  const given: Context['given'] = {};
  for (const [key, value] of entries) {
    const name = key.trim().toLowerCase();
    const text = asText(name, value);
    if (!isSettingName(name)) problems.push({ name, message: `There is no setting called ${quote(key)}.` });
    else if (text === null) problems.push({ name, message: `${name} must be one value, not a list or an object.` });
    else if (given[name] && text && given[name].toLowerCase() !== text.toLowerCase()) {
      problems.push({ name, message: `${name} is given twice, as ${quote(given[name])} and ${quote(text)}.` });
    } else if (text) given[name] = text;
  }
  return given;
}

function asText(name: string, value: unknown): string | null {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'object') return String(value).trim();
  // JSON writes a cell as [row, col].
  return name === 'start' && Array.isArray(value) && value.every(Number.isFinite) ? `[${value}]` : null;
}

function loweredToFit(value: Value | undefined, { range }: Field): Value | undefined {
  return range && typeof value === 'number' ? Math.min(value, range[1]) : value;
}
