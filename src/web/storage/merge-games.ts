import type { Match, MatchRecord } from '../../play/match.ts';
import { writeSave } from '../../save/file.ts';
import { readLog } from '../../save/log.ts';
import { canonical } from './backup-file.ts';
import { randomName } from './database.ts';

/** How far a game has come. `start` is its file before the first action. */
export interface Progress extends Pick<MatchRecord, 'actions' | 'undos' | 'hints' | 'marks'> {
  readonly start: string;
}

/** A stored game, or one to be stored. It has no `progress` if this release cannot open it. */
export interface Version {
  readonly id: string;
  readonly log: readonly unknown[];
  readonly progress: Progress | null;
}

export function progressOf(match: Match): Progress {
  const { actions, undos, hints, marks } = match;
  const start = writeSave({ ...match.record(), actions: [], undos: 0, hints: 0, marks: new Map() });
  return { start, actions, undos, hints, marks };
}

export function storedVersion(id: string, log: unknown[]): Version {
  const loaded = readLog(log);
  return { id, log, progress: 'match' in loaded ? progressOf(loaded.match) : null };
}

/** When one game has gone two ways, the second's id begins with the first's. */
export function familyOf(id: string): string {
  return id.split('+')[0];
}

/** Whether `whole` holds all that `part` does. */
function covers(whole: Version, part: Version): boolean {
  const [far, near] = [whole.progress, part.progress];
  if (!far || !near) return canonical(whole.log) === canonical(part.log);
  return (
    far.start === near.start &&
    far.undos >= near.undos &&
    far.hints >= near.hints &&
    // Equal actions are one object.
    near.actions.every((action, index) => action === far.actions[index]) &&
    [...near.marks].every(([room, mark]) => far.marks.get(room) === mark)
  );
}

/** The id under which to store a game, given those of its family that are stored; or null if it adds nothing. */
export function placeAmong(family: readonly Version[], arriving: Version): string | null {
  if (family.some((stored) => covers(stored, arriving))) return null;
  const behind = family.find((stored) => covers(arriving, stored));
  if (behind) return behind.id;
  return family.some(({ id }) => id === arriving.id) ? `${familyOf(arriving.id)}+${randomName()}` : arriving.id;
}
