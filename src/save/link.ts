import type { MatchRecord } from '../play/match.ts';
import { type Loaded, MOST_SAVE_BYTES, readSave, TOO_LARGE, writeSave } from './file.ts';
import { pack, unpack } from './packing.ts';

/** Longer links get cut by chat apps and servers. */
const LONGEST_WRITTEN = 8000;
const LONGEST_READ = 1024 * 1024;

/** What follows `#replay=`, or null where the game needs a file. */
export function writeReplay(record: MatchRecord): string | null {
  const code = pack(new TextEncoder().encode(writeSave(record)));
  return code.length <= LONGEST_WRITTEN ? code : null;
}

export function readReplay(code: string): Loaded {
  if (code.length > LONGEST_READ) return { error: 'This replay link is longer than the limit of 1 MB.' };
  // Mail breaks long lines, and a link in a sentence picks up the punctuation after it, which browsers may escape.
  const bytes = unpack(code.replace(/%[\da-f]{2}|[^\w-]/gi, ''), MOST_SAVE_BYTES);
  if (bytes === 'too-large') return { error: TOO_LARGE };
  if (bytes === 'damaged' || bytes.length === 0) {
    return { error: 'This replay link is damaged or cut short. Ask for the whole link again.' };
  }
  return readSave(bytes);
}
