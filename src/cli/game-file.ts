import { readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap, isDeepStrictEqual } from 'node:util';
import { writeFileSync } from 'atomically';
import type { Match } from '../modes/match.ts';
import { printable } from '../modes/quote.ts';
import { MOST_SAVE_BYTES, readSave, writeSave } from '../modes/save/file.ts';

export function loadGame(path: string): { match: Match } | { error: string } {
  const refused = (cause: string): { error: string } => ({ error: `Cannot load ${printable(path)}: ${cause}` });
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return refused('it is not a file.');
    if (stats.size > MOST_SAVE_BYTES) return refused(`it is over the limit of ${MOST_SAVE_BYTES >> 20} MB.`);
    const read = readSave(readFileSync(path));
    return 'error' in read ? refused(read.error) : read;
  } catch (error) {
    return refused(causeOf(error));
  }
}

/** What saving this match at `path` would replace. */
export function contentsAt(path: string, match: Match): 'nothing' | 'this-game' | 'another-game' | 'something-else' {
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size === 0) return 'nothing';
  } catch {
    return 'nothing';
  }
  const loaded = loadGame(path);
  if ('error' in loaded) return 'something-else';
  return isDeepStrictEqual(loaded.match.settings, match.settings) ? 'this-game' : 'another-game';
}

/** Writes the whole file or none of it, and says which. */
export function saveGame(path: string, match: Match): string {
  try {
    // A mistyped folder is reported, where the writer would create it.
    statSync(dirname(path));
    writeFileSync(path, writeSave(match.record()));
    return `Saved to ${printable(path)}.`;
  } catch (error) {
    return `Cannot save to ${printable(path)}: ${causeOf(error)}`;
  }
}

function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return `${getSystemErrorMap().get(errno)?.[1] ?? printable(message)}.`;
}
