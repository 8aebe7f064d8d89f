import { type Context, DEFINITIONS, type Definition } from '../settings/definitions.ts';
import type { Field, Value } from '../settings/fields.ts';
import { inWords, quote } from '../settings/quote.ts';
import type { SettingName, Settings } from '../settings/settings.ts';

/** Settings as they come from a form, a link, flags or JSON. */
export type GivenSettings = Readonly<Record<string, unknown>>;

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

export function isSettingName(name: string): name is SettingName {
  return DEFINITIONS.some((definition) => definition.name === name);
}

export function resolveSettings(input: GivenSettings | Iterable<readonly [string, unknown]>): Resolution {
  const problems: Problem[] = [];
  const given = collect(Symbol.iterator in input ? input : Object.entries(input), problems);
  const values: Partial<Record<SettingName, Value>> = {};
  const fields: Resolution['fields'][number][] = [];

  for (const definition of DEFINITIONS) {
    const { name } = definition;
    const context = { ...values, given } as Context;
    const text = given[name];
    if (name !== 'mode' && !definition.modes.includes(context.mode)) {
      if (text)
        problems.push({
          name,
          message: `${name} is a setting of ${inWords(definition.modes, 'and')}, not of ${context.mode}.`,
        });
      continue;
    }
    const allowed = definition.field(context);
    fields.push({ ...definition, allowed });
    const read = text ? allowed.read(text) : undefined;
    const clash = read !== undefined && definition.conflict?.(context, read);
    if (clash) problems.push({ name, message: `${name} conflicts with ${clash}.` });
    if (text && read === undefined)
      problems.push({ name, message: `${name} must be ${allowed.allows}, not ${quote(text)}.` });
    const value = (clash ? undefined : read) ?? loweredToFit(definition.fallback(context), allowed);
    if (value !== undefined) values[name] = value;
  }
  return { settings: values as Settings, problems, fields };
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
