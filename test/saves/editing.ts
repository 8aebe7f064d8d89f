import { writeSave } from '../../src/save/file.ts';
import { fixture, load, opened } from '../support/saves.ts';

/** A fixture as it is written today. */
export function upgraded(name: string): string {
  return writeSave(opened(load(fixture(name))).record());
}

/** Loads a file with the value at each dotted path replaced. */
export function loadWith(file: string, changes: Record<string, unknown>) {
  const save = JSON.parse(file);
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.');
    keys.slice(0, -1).reduce((inner, key) => inner[key], save)[keys.at(-1)] = value;
  }
  return load(JSON.stringify(save));
}
