import * as v from 'valibot';

export type TextStore = Pick<Storage, 'getItem' | 'setItem'>;

/** Where the text is missing, damaged or refused, each entry of the schema takes its fallback. */
export function readStored<Value>(store: TextStore, key: string, schema: v.GenericSchema<unknown, Value>): Value {
  try {
    return v.parse(schema, JSON.parse(store.getItem(key) ?? '{}'));
  } catch {
    return v.parse(schema, {});
  }
}

/** Where storage is refused the value lasts until the tab closes, and autosave says so. */
export function writeStored(store: TextStore, key: string, value: unknown): void {
  try {
    store.setItem(key, JSON.stringify(value));
  } catch {}
}
