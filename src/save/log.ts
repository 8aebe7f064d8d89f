import * as v from 'valibot';
import type { Match } from '../play/match.ts';
import { writeActions } from './actions.ts';
import { type Loaded, readingSave, readStoredActions, replaying } from './file.ts';
import { damaged, type Refused } from './refusals.ts';
import { type ENTRY, HEADER, VERSION } from './schema.ts';
import { atOnce, type Steps } from './steps.ts';
import { ENTRIES, readVersion } from './versions.ts';

type Change = v.InferOutput<typeof ENTRY>;
/** Each entry has its own version, since a game begun under one release goes on under the next. Format 1 has none. */
export type Entry = Change & { readonly version?: number };

const VERSIONED = v.object({ version: v.optional(HEADER.entries.version) });
const UNREADABLE = damaged('its list of actions cannot be read');

/** What has changed since the log held `kept` of the match's actions. The first entry of a log needs the `file`. */
export function writeEntry(match: Match, kept: number, changedMarks: readonly number[], file?: string): Entry {
  const { actions, undos, hints, marks } = match;
  const entry: Entry = { version: VERSION, kept, actions: writeActions(actions.slice(kept)), undos, hints };
  if (file !== undefined) entry.file = file;
  if (changedMarks.length > 0) entry.marks = changedMarks.map((room) => [room, marks.get(room) ?? null]);
  return entry;
}

export function readLog(log: unknown[]): Loaded {
  return atOnce(readingLog(log));
}

export function* readingLog(log: unknown[]): Steps<Loaded> {
  let loaded: Loaded | undefined;
  for (const stored of log) {
    if (!v.is(VERSIONED, stored)) return UNREADABLE;
    const read = readVersion(ENTRIES, stored.version ?? 1, stored);
    if ('error' in read) return read.needsUpdate ? read : UNREADABLE;
    loaded ??= yield* readingSave(new TextEncoder().encode(read.record.file));
    if ('error' in loaded) return loaded;
    const refused = yield* applyChange(loaded.match, read.record);
    if (refused) return refused;
  }
  return loaded ?? UNREADABLE;
}

function* applyChange(match: Match, change: Change): Steps<Refused | null> {
  const actions = readStoredActions(change.actions);
  if ('error' in actions) return actions;
  const { floor } = match.view;
  while (match.actions.length > change.kept) match.stepBack();
  // No game takes a descent back, and the marks of the floor below would not fit the one above.
  if (match.view.floor !== floor) return UNREADABLE;
  if (match.actions.length < change.kept) return UNREADABLE;
  if ((yield* replaying(match, actions)) >= 0) return UNREADABLE;
  match.undos = change.undos;
  match.hints = change.hints;
  for (const [room, mark] of change.marks ?? []) {
    // A mark that was removed may have been on the floor above.
    if (mark && room >= match.view.cells.length) return damaged('a mark lies outside the cave');
    if (mark) match.marks.set(room, mark);
    else match.marks.delete(room);
  }
  return null;
}
