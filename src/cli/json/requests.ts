import * as v from 'valibot';
import { LONGEST_SHOT } from '../../core/cave/passages.ts';
import { type Action, BATTLE_ACTIONS } from '../../core/rules/actions.ts';
import { isSettingName } from '../../modes/resolve.ts';
import { wholeNumber } from '../../settings/fields.ts';
import type { GivenSettings } from '../../settings/settings.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { readDirection } from '../directions.ts';
import { type Fields, isObject, readObject } from './objects.ts';

type Request = Action | { readonly type: 'undo' | 'hint' } | { readonly type: 'new'; readonly settings: GivenSettings };

const TYPES = ['move', ...BATTLE_ACTIONS, 'resign', 'undo', 'hint', 'new'] as const;
const DISTANCE = wholeNumber(1, LONGEST_SHOT);
const SETTING_VALUE = v.nullable(v.union([v.string(), v.number(), v.boolean(), v.array(v.number())]));

/** Gives the request, or what is wrong with the line. */
export function readRequest(line: string): Request | string {
  const object = readObject(line);
  if (!object) return 'A line must be one JSON object in UTF-8, such as {"type":"move","dir":"north"}.';
  const fields = Object.fromEntries(Object.entries(object).map(([key, value]) => [wordOf(key), value]));
  const type = TYPES.find((known) => known === wordOf(fields.type));
  if (!type) return `"type" must be one of ${TYPES.join(', ')}.`;
  if (type === 'new') return readNewGame(fields);
  if (type === 'undo' || type === 'hint') return { type };
  if (type !== 'move' && (type !== 'shoot' || (fields.dir ?? fields.distance ?? null) === null)) return { type };

  const dir = readDirection(wordOf(fields.dir));
  if (dir === undefined) return '"dir" must be north, east, south or west.';
  if (type === 'move') return { type, dir };
  const distance = DISTANCE.read(wordOf(fields.distance));
  if (distance === undefined) return `"distance" must be a whole number. ${REFUSALS['bad-distance']}`;
  return { type, dir, distance: Number(distance) };
}

function readNewGame(fields: Fields): Request | string {
  const stray = Object.keys(fields).find(isSettingName);
  if (stray) return `"${stray}" belongs inside "settings".`;
  const settings = fields.settings ?? {};
  if (isObject(settings) && Object.values(settings).every((value) => v.is(SETTING_VALUE, value))) {
    return { type: 'new', settings };
  }
  return '"settings" must be an object whose values are text, numbers, true or false.';
}

function wordOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim().toLowerCase() : '';
}
