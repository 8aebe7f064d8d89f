import type { Match } from '../../play/match.ts';
import { MOST_ACTIONS, writeSave } from '../../save/file.ts';
import { writeReplay } from '../../save/link.ts';
import { count } from '../../text/words.ts';
import { ask, dialog, notice } from '../state/overlays.ts';
import type { GameResult } from '../storage/database.ts';
import { dailyStreak } from '../storage/results.ts';

export const REPLAY_PREFIX = '#replay=';

const home = (): string => location.origin + location.pathname;

/** The text is shown as well, since a browser may refuse the clipboard. */
async function copy(title: string, text: string): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = false;
  }
  dialog.value = { kind: 'copy', title, text, copied };
}

export function copyLink({ settings }: Match): void {
  const asText = (value: unknown): string => (typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value));
  const query = new URLSearchParams(Object.entries(settings).map(([name, value]) => [name, asText(value)]));
  copy('Link to this cave', `${home()}?${query}`);
}

export function copyReplay(match: Match): void {
  const code = writeReplay(match.record());
  if (code) copy('Link to this replay', home() + REPLAY_PREFIX + code);
  else {
    const text = 'This game is more than the 8 kB that a link can hold. A file holds all of it.';
    ask({ title: 'Too long for a link', text, yes: 'Export game', onYes: () => exportGame(match) });
  }
}

/** Tells nothing of the cave. */
export function copyDailyResult(day: string, { status, turns, assisted }: GameResult): void {
  const result = `${status === 'won' ? '🐉 Won' : '💀 Lost'} in ${count(turns, 'turn')}${assisted ? ', assisted' : ''}`;
  copy('Your daily result', [`Wyrmhollow daily ${day}`, result, `🔥 Streak: ${dailyStreak()}`, home()].join('\n'));
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportGame(match: Match): void {
  if (match.actions.length > MOST_ACTIONS) {
    dialog.value = null;
    notice.value = { text: 'This game is longer than the 2,000,000 actions that a file can hold.' };
    return;
  }
  const { mode, seed } = match.settings;
  download(`wyrmhollow-${mode}-${seed.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 40)}.json`, writeSave(match.record()));
}
