import { dayOf } from '../../play/daily.ts';
import { MOST_SAVE_BYTES } from '../../save/file.ts';
import { count } from '../../text/words.ts';
import { gatherBackup, type Keeping, mergeBackup } from '../storage/backup.ts';
import { isBackup, readBackup, writeBackup } from '../storage/backup-file.ts';
import { giveUp, importGame } from './launch.ts';
import type { Session } from './session.ts';
import { download } from './sharing.ts';

export function keepingOf({ platform: { database }, results, codex, preferences }: Session): Keeping {
  return { database, results, codex, preferences };
}

export async function exportBackup(session: Session): Promise<void> {
  const backup = await gatherBackup(keepingOf(session)).catch(() => null);
  const text = backup && writeBackup(backup);
  if (text) download(`wyrmhollow-backup-${dayOf(session.platform.clock.date())}.json`, text);
  else if (backup)
    giveUp(session, 'This is more than the 64 MB that a backup can hold. Export the largest games, and quit them.');
  else giveUp(session, 'This browser could not read its storage, so no backup was made.');
}

async function importBackup(session: Session, bytes: Uint8Array): Promise<void> {
  const backup = readBackup(bytes);
  const added = 'error' in backup ? backup : await mergeBackup(keepingOf(session), backup);
  if ('error' in added) return giveUp(session, `${added.error} Nothing was changed.`);
  await Promise.all([session.games.refresh(), session.results.refresh()]);
  const news =
    added.games + added.results > 0
      ? `It brought ${count(added.games, 'game')} and ${count(added.results, 'result')}.`
      : 'Its games and results were all here already.';
  session.closeDialog();
  session.notice.value = { text: `The backup is merged. ${news}`, isGood: true };
}

/** Takes a game file or a backup. */
export async function importFile(session: Session, file: Blob): Promise<void> {
  if (file.size > MOST_SAVE_BYTES) return giveUp(session, 'This file is larger than the limit of 64 MB.');
  const bytes = new Uint8Array(await file.arrayBuffer());
  return isBackup(bytes) ? importBackup(session, bytes) : importGame(session, file);
}
