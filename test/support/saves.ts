import { readFileSync } from 'node:fs';
import type { Match } from '../../src/play/match.ts';
import { type Loaded, readSave, writeSave } from '../../src/save/file.ts';

export function fixture(name: string): string {
  return readFileSync(new URL(`../saves/fixtures/${name}`, import.meta.url), 'utf8');
}

export function load(text: string): Loaded {
  return readSave(new TextEncoder().encode(text));
}

export function opened(loaded: Loaded): Match {
  if ('error' in loaded) throw new Error(loaded.error);
  return loaded.match;
}

export function reloaded(match: Match): Match {
  return opened(load(writeSave(match.record())));
}
