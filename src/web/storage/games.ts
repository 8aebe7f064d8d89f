import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Match } from '../../modes/match.ts';
import { readActions } from '../../modes/save/actions.ts';
import { readSave } from '../../modes/save/file.ts';
import type { LogEnd } from './autosave.ts';
import { type DailyTry, type Database, database, ENTRY, logOf, SUMMARY, type Summary } from './database.ts';

/** Finished games are kept a while for a reload or an undo at Game Over. Their results are kept for good. */
const FINISHED_GAMES_KEPT = 20;

/** Latest first. */
export const storedGames = signal<readonly Summary[]>([]);

export type StoredGame = { match: Match; end: LogEnd; daily: DailyTry } | { error: string };

/** The game is in its log, so a summary that cannot be read loses only its caption. */
function readSummary(id: string, stored: unknown): Summary {
  if (v.is(SUMMARY, stored)) return stored;
  const hero = { name: 'Unknown', kind: 'knight' };
  return { id, mode: 'quest', seed: 'unknown', hero, turns: 0, played: 0, state: 'playing', daily: null };
}

export async function listGames(): Promise<void> {
  const store = (await database)?.transaction('games').store;
  if (!store) return;
  const [ids, summaries] = await Promise.all([store.getAllKeys(), store.getAll()]);
  storedGames.value = ids.map((id, index) => readSummary(id, summaries[index])).sort((a, b) => b.played - a.played);
  const finished = storedGames.value.filter(({ state }) => state === 'finished');
  for (const { id } of finished.slice(FINISHED_GAMES_KEPT)) await erase(id);
}

/** Null if there is no such game. A damaged game is set aside, with all its data. */
export async function loadGame(id: string): Promise<StoredGame | null> {
  const open = await database;
  const stored = await open?.get('games', id);
  if (!open || stored === undefined) return null;
  const summary = readSummary(id, stored);
  const game = replayLog(summary, await open.getAll('log', logOf(id)));
  if ('error' in game) await setAside(open, summary);
  return game;
}

async function setAside(open: Database, summary: Summary): Promise<void> {
  // A full disk must not hide the report.
  await open.put('games', { ...summary, state: 'damaged' }, summary.id).catch(() => {});
  await listGames();
}

function replayLog({ id, daily }: Summary, log: unknown[]): StoredGame {
  const damaged = { error: 'This saved game is damaged: its list of actions cannot be read.' };
  if (!v.is(v.array(ENTRY), log) || log.length === 0) return damaged;
  const loaded = readSave(new TextEncoder().encode(log[0].file));
  if ('error' in loaded) return loaded;
  const { match } = loaded;
  let end: LogEnd = { id, length: 0, stamp: '' };
  for (const entry of log) {
    // An entry that continues another tab's log belongs to the copy that that tab made.
    if (entry.after !== end.stamp) break;
    while (match.actions.length > entry.kept) match.stepBack();
    const actions = readActions(entry.actions);
    if (!actions || match.actions.length < entry.kept) return damaged;
    if (actions.some((action) => 'refusal' in match.step(action))) return damaged;
    match.undos = entry.undos;
    match.hints = entry.hints;
    if (entry.marks) match.marks.clear();
    for (const [room, mark] of entry.marks ?? []) match.marks.set(room, mark);
    end = { id, length: end.length + 1, stamp: entry.stamp };
  }
  return { match, end, daily };
}

export async function rawLog(id: string): Promise<string> {
  return JSON.stringify(await (await database)?.getAll('log', logOf(id)));
}

export async function removeGame(id: string): Promise<void> {
  await erase(id);
  await listGames();
}

async function erase(id: string): Promise<void> {
  const transaction = (await database)?.transaction(['games', 'log'], 'readwrite');
  if (!transaction) return;
  const log = transaction.objectStore('log');
  const length = await log.count(logOf(id));
  await log.delete(logOf(id));
  // A tab that still plays this game runs into the stone, and saves a copy.
  await Promise.all([log.put('removed', [id, length]), transaction.objectStore('games').delete(id), transaction.done]);
}
