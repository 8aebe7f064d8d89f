import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap, isDeepStrictEqual } from 'node:util';
import { writeFileSync } from 'atomically';
import type { Match } from '../play/match.ts';
import { type Loaded, MOST_ACTIONS, MOST_SAVE_BYTES, readSave, TOO_LARGE, writeSave } from '../save/file.ts';
import { FORMAT } from '../save/schema.ts';
import { printable } from '../settings/quote.ts';
import { capitalised } from '../text/words.ts';
import { readObject } from './json/objects.ts';

export function loadGame(path: string): Loaded {
  const bytes = readGameFile(path);
  const loaded = typeof bytes === 'string' ? { error: bytes } : readSave(bytes);
  return 'error' in loaded ? { error: `Cannot load ${printable(path)}. ${loaded.error}` } : loaded;
}

/** The file's bytes, or why there are none. */
function readGameFile(path: string): Buffer | string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return 'It is not a file.';
    return stats.size > MOST_SAVE_BYTES ? TOO_LARGE : readFileSync(path);
  } catch (error) {
    return causeOf(error);
  }
}

/** What saving this match at `path` would replace. The heading alone tells, so the old game is not replayed. */
export function contentsAt(path: string, match: Match): 'nothing' | 'this-game' | 'another-game' | 'something-else' {
  if (!existsSync(path)) return 'nothing';
  const bytes = readGameFile(path);
  if (typeof bytes === 'string') return 'something-else';
  if (bytes.length === 0) return 'nothing';
  const old = readObject(new TextDecoder().decode(bytes));
  if (old?.format !== FORMAT) return 'something-else';
  return isDeepStrictEqual(old.settings, match.settings) ? 'this-game' : 'another-game';
}

/** Writes the whole file or none of it, and says which. */
export function saveGame(path: string, match: Match): string {
  if (match.actions.length > MOST_ACTIONS) {
    return `Not saved: a game file holds at most ${MOST_ACTIONS.toLocaleString('en')} actions.`;
  }
  try {
    // A mistyped folder is reported, where the writer would create it.
    statSync(dirname(path));
    writeFileSync(path, writeSave(match.record()));
    return `Saved to ${printable(path)}.`;
  } catch (error) {
    return `Cannot save to ${printable(path)}. ${causeOf(error)}`;
  }
}

function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return `${capitalised(getSystemErrorMap().get(errno)?.[1] ?? printable(message))}.`;
}
