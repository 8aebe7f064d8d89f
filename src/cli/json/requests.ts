import { isSafeNumber, LosslessNumber, parse } from 'lossless-json';
import * as v from 'valibot';
import { LONGEST_SHOT } from '../../core/cave/passages.ts';
import { type Action, actionAt, BATTLE_ACTIONS, type Choose, type TypeAtRoom } from '../../core/rules/actions.ts';
import type { View } from '../../core/view/view.ts';
import { isSettingName } from '../../modes/resolve.ts';
import { readRowCol, wholeNumber } from '../../settings/fields.ts';
import { quote } from '../../settings/quote.ts';
import type { GivenSettings } from '../../settings/settings.ts';
import { REFUSALS } from '../../text/refusals.ts';
import { cellOnBoard } from '../board.ts';
import { readDirection } from '../directions.ts';

type Fields = Record<string, unknown>;

type Request = Action | { readonly type: 'undo' | 'hint' } | { readonly type: 'new'; readonly settings: GivenSettings };

const FLOOR_TYPES = ['enter', 'chart', 'sneak', 'descend', 'choose', 'crown', 'trade'] as const;
const TYPES = ['move', ...BATTLE_ACTIONS, ...FLOOR_TYPES, 'resign', 'undo', 'hint', 'new'] as const;
const DISTANCE = wholeNumber(1, LONGEST_SHOT);
const OPTION = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const DIGITS = v.pipe(v.string(), v.trim(), v.digits(), v.transform(Number));
const INTEGER = v.union([v.pipe(v.number(), v.integer()), DIGITS]);
const ROW_COL = v.strictTuple([INTEGER, INTEGER]);
const SETTING_VALUE = v.nullable(v.union([v.string(), v.number(), v.boolean(), v.array(v.number())]));

const NOT_AN_OBJECT = 'A line must be one JSON object in UTF-8, such as {"type":"move","dir":"north"}.';
const BAD_SETTINGS = '"settings" must be an object whose values are text, numbers, true or false.';

/** Gives the request, or what is wrong with the line. */
export function readRequest(line: string, view: View): Request | string {
  const object = readObject(line);
  if (typeof object === 'string') return object;
  const fields = Object.fromEntries(Object.entries(object).map(([key, value]) => [wordOf(key), value]));
  const type = TYPES.find((known) => known === wordOf(fields.type));
  if (!type) return `"type" must be one of ${TYPES.join(', ')}.`;
  if (type === 'new') return readNewGame(fields);
  if (type === 'undo' || type === 'hint') return { type };
  if (type === 'choose' || type === 'crown') return readOption(type, fields);
  if (type === 'enter' || type === 'chart' || type === 'sneak') return readRoomAction(type, fields, view);
  if (type === 'shoot' && view.floor && (fields.at ?? null) !== null) return readRoomAction(type, fields, view);
  if (type !== 'move' && (type !== 'shoot' || (fields.dir ?? fields.distance ?? null) === null)) return { type };

  const dir = readDirection(wordOf(fields.dir));
  if (dir === undefined) return '"dir" must be north, east, south or west.';
  if (type === 'move') return { type, dir };
  const distance = DISTANCE.read(wordOf(fields.distance));
  if (distance === undefined) return `"distance" must be a whole number. ${REFUSALS['bad-distance']}`;
  return { type, dir, distance: Number(distance) };
}

function readRoomAction(type: TypeAtRoom, { at }: Fields, view: View): Request | string {
  const listed = v.safeParse(ROW_COL, at);
  const rowCol = listed.success ? listed.output : readRowCol(wordOf(at));
  if (!rowCol) return '"at" must be a row and a column, such as [2,3].';
  return actionAt(type, cellOnBoard(view, ...rowCol));
}

function readOption(type: Choose['type'], fields: Fields): Request | string {
  const option = OPTION.read(wordOf(fields.option));
  if (option === undefined) return '"option" must be a whole number, counted from 0.';
  return { type, option: Number(option) };
}

function readNewGame(fields: Fields): Request | string {
  const stray = Object.keys(fields).find(isSettingName);
  if (stray) return `"${stray}" belongs inside "settings".`;
  const settings = fields.settings ?? {};
  if (isObject(settings) && Object.values(settings).every((value) => v.is(SETTING_VALUE, value))) {
    return { type: 'new', settings };
  }
  return BAD_SETTINGS;
}

function readObject(line: string): Fields | string {
  let repeated: string | undefined;
  try {
    const parsed = parse(line, asWritten, { onDuplicateKey: ({ key }) => (repeated = key) });
    if (repeated !== undefined) return `${quote(repeated)} is given twice, with different values.`;
    return isObject(parsed) ? parsed : NOT_AN_OBJECT;
  } catch (error) {
    return error instanceof RangeError ? `That line is nested too deeply. ${BAD_SETTINGS}` : NOT_AN_OBJECT;
  }
}

/** A seed is text, so 1.10 is not 1.1. Any other number that would be rounded stays text too, and is refused as such. */
function asWritten(key: string, value: unknown): unknown {
  if (!(value instanceof LosslessNumber)) return value;
  return wordOf(key) === 'seed' || !isSafeNumber(value.value) ? value.value : Number(value.value);
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function wordOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim().toLowerCase() : '';
}
