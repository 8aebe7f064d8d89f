import type { Match } from '../../play/match.ts';
import { writeQuery } from '../../play/query.ts';
import { MOST_ACTIONS, writeSave } from '../../save/file.ts';
import { writeReplay } from '../../save/link.ts';
import { count } from '../../text/words.ts';
import type { GameResult } from '../storage/rows.ts';
import type { Session } from './session.ts';

export const REPLAY_PREFIX = '#replay=';

const home = (): string => location.origin + location.pathname;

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
  copy(session, 'Link to this cave', `${home()}?${writeQuery(settings)}`);
}

export function copyReplay(session: Session, match: Match): void {
  const code = writeReplay(match.record());
  if (code) copy(session, 'Link to this replay', home() + REPLAY_PREFIX + code);
  else {
    const text = 'This game is more than the 8 kB that a link can hold. A file holds all of it.';
    session.ask({ title: 'Too long for a link', text, yes: 'Export game', onYes: () => exportGame(session, match) });
  }
}

/** Tells nothing of the cave. */
export function copyDailyResult(session: Session, day: string, { status, turns, assisted }: GameResult): void {
  const result = `${status === 'won' ? '🐉 Won' : '💀 Lost'} in ${count(turns, 'turn')}${assisted ? ', assisted' : ''}`;
  copy(
    session,
    'Your daily result',
    [
      `Wyrmhollow daily ${day}`,
      result,
      `🔥 Streak: ${session.results.streak(session.platform.clock.date())}`,
      home(),
    ].join('\n'),
  );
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
