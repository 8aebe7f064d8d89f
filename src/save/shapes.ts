import * as v from 'valibot';

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const COUNT = whole(0, Number.MAX_SAFE_INTEGER);

export function text(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

/** The length is checked first, since each bad item of a huge list would cost a report of its own. */
export function list<T>(item: v.GenericSchema<T>, min: number, max: number): v.GenericSchema<T[]> {
  const fits = (input: unknown): boolean => Array.isArray(input) && input.length >= min && input.length <= max;
  return v.pipe(v.custom<T[]>(fits), v.array(item));
}

/** A list that may be long, so it is neither copied nor reported on item by item. */
export function cellList(cellCount: number): v.GenericSchema<number[]> {
  const isCell = (cell: number): boolean => Number.isInteger(cell) && cell >= 0 && cell < cellCount;
  return v.custom<number[]>((input) => Array.isArray(input) && input.every(isCell));
}
