import type { Match } from '../../play/match.ts';
import { writeQuery } from '../../play/query.ts';
import { MOST_ACTIONS, writeSave } from '../../save/file.ts';
import { writeReplay } from '../../save/link.ts';
import { tellDailyResult, tellRunResult } from '../../text/shared-results.ts';
import type { DailyTry, GameResult } from '../storage/rows.ts';
import { home, REPLAY_PREFIX } from './address.ts';
import type { Session } from './session.ts';

/** The text is shown as well, since a browser may refuse the clipboard. */
async function copy(session: Session, title: string, text: string): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = false;
  }
  session.openDialog({ kind: 'copy', title, text, copied });
}

export function copyLink(session: Session, { settings }: Match): void {
  copy(session, 'Link to this game', `${home()}?${writeQuery(settings)}`);
}

export function copyReplay(session: Session, match: Match): void {
  const code = writeReplay(match.record());
  if (code) copy(session, 'Link to this replay', home() + REPLAY_PREFIX + code);
  else {
    const text = 'This game is more than the 8 kB that a link can hold. A file holds all of it.';
    session.ask({ title: 'Too long for a link', text, yes: 'Export game', onYes: () => exportGame(session, match) });
  }
}

/** What a button that shares a result will do. */
export function shareVerb(): string {
  return 'share' in navigator ? 'Share' : 'Copy';
}

async function share(session: Session, title: string, lines: readonly string[]): Promise<void> {
  const text = lines.join('\n');
  try {
    await navigator.share({ text });
  } catch (error) {
    // There is no share sheet, or it was refused. A player who closes it wants nothing.
    if ((error as Error).name !== 'AbortError') await copy(session, title, text);
  }
}

export function shareDailyResult(session: Session, day: string, result: GameResult): void {
  const streak = session.results.streak(session.platform.clock.date(), result.mode);
  share(session, 'Your daily result', [...tellDailyResult(day, result, streak), home()]);
}

/** A link to a daily run would be a way to scout it, so that one leads to the menu. */
export function shareRun(session: Session, match: Match, daily: DailyTry): void {
  const link = daily ? home() : `${home()}?${writeQuery(match.settings)}`;
  share(session, 'Your run', [...tellRunResult(match, daily), link]);
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportGame(session: Session, match: Match): void {
  if (match.actions.length > MOST_ACTIONS) {
    session.closeDialog();
    session.notice.value = { text: 'This game is longer than the 2,000,000 actions that a file can hold.' };
    return;
  }
  const { mode, seed } = match.settings;
  download(`wyrmhollow-${mode}-${seed.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 40)}.json`, writeSave(match.record()));
}
