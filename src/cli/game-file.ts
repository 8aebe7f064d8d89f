import { accessSync, constants, lstatSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Match, MatchRecord } from '../play/match.ts';
import { type Loaded, MOST_ACTIONS, MOST_SAVE_BYTES, readSave, TOO_LARGE, writeSave } from '../save/file.ts';
import { printable } from '../settings/quote.ts';
import { causeOf, writeWhole } from './files.ts';

/** What would be lost with a saved game that is replaced. */
export type Loss = 'another-game' | 'later-actions' | 'other-actions' | 'marks';

const ANY_MAY_WRITE = 0o222;

export function loadGame(path: string): Loaded {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return { error: 'It is not a file.' };
    return stats.size > MOST_SAVE_BYTES ? { error: TOO_LARGE } : readSave(readFileSync(path));
  } catch (error) {
    return { error: causeOf(error) };
  }
}

/** Writes the whole file or none of it, and says which. Unless the player `agreed`, it stops short of any loss. */
export function saveGame(path: string, match: Match, agreed?: Loss): string | { readonly loss: Loss } {
  if (match.actions.length > MOST_ACTIONS) {
    return `Not saved: a game file holds at most ${MOST_ACTIONS.toLocaleString('en')} actions.`;
  }
  const name = printable(path);
  try {
    // A mistyped folder is reported, where the writer would create it.
    statSync(dirname(path));
    if (lstatSync(path, { throwIfNoEntry: false })) {
      const stats = statSync(path);
      // The system would allow it: root may write to any file, and anyone may replace one in a folder of their own.
      if (!(stats.mode & ANY_MAY_WRITE)) return `Not saved: ${name} is read-only.`;
      accessSync(path, constants.W_OK);
      const old = stats.isFile() && stats.size === 0 ? null : loadGame(path);
      if (old && 'error' in old) {
        return `Not saved: ${name} exists and is not a saved game that can be opened here. ${old.error}`;
      }
      const loss = old && lossOf(old.match.record(), match.record());
      if (loss && loss !== agreed) return { loss };
    }
    writeWhole(path, writeSave(match.record()));
    return `Saved to ${name}.`;
  } catch (error) {
    return `Cannot save to ${name}. ${causeOf(error)}`;
  }
}

function lossOf(old: MatchRecord, next: MatchRecord): Loss | null {
  if (!isDeepStrictEqual([old.settings, old.scenario], [next.settings, next.scenario])) return 'another-game';
  const parting = old.actions.findIndex((action, index) => action !== next.actions[index]);
  if (parting >= 0) return parting === next.actions.length ? 'later-actions' : 'other-actions';
  return [...old.marks].some(([room, mark]) => next.marks.get(room) !== mark) ? 'marks' : null;
}
