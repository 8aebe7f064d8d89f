import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Match } from '../../play/match.ts';
import { readLog } from '../../save/log.ts';
import type { LogEnd } from './autosave.ts';
import { type DailyTry, type Database, database, logOf, randomName, SUMMARY, type Summary } from './database.ts';

/** Games that are finished, or were never played, are kept a while for a reload. Results are kept for good. */
const SPENT_GAMES_KEPT = 20;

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
  const spent = storedGames.value.filter(
    ({ state, turns, played, daily }) =>
      state === 'finished' || (state === 'playing' && turns === 0 && played > 0 && !daily),
  );
  for (const { id } of spent.slice(SPENT_GAMES_KEPT)) await erase(id);
}

/** A damaged game is set aside, with all its data. */
export async function loadGame(id: string): Promise<StoredGame> {
  return readGame(id).catch(() => ({ error: 'This browser could not read its storage. Try again.' }));
}

async function readGame(id: string): Promise<StoredGame> {
  const open = await database;
  const stored = await open?.get('games', id);
  if (!open || stored === undefined) return { error: 'That game is not stored in this browser.' };
  const summary = readSummary(id, stored);
  const transaction = open.transaction(['log', 'heads']);
  const [log, stamp = ''] = await Promise.all([
    transaction.objectStore('log').getAll(logOf(id)),
    transaction.objectStore('heads').index('game').getKey(id),
  ]);
  const loaded = readLog(log);
  if ('match' in loaded) return { ...loaded, end: { id, length: log.length, stamp }, daily: summary.daily };
  await setAside(open, summary);
  return { error: `${loaded.error} It is set aside under Saved games.` };
}

async function setAside(open: Database, summary: Summary): Promise<void> {
  // A full disk must not hide the report.
  await open.put('games', { ...summary, state: 'damaged' }, summary.id).catch(() => {});
  await listGames();
}

export async function rawLog(id: string): Promise<string> {
  return JSON.stringify(await (await database)?.getAll('log', logOf(id)));
}

export async function removeGame(id: string): Promise<void> {
  await erase(id);
  await listGames();
}

async function erase(id: string): Promise<void> {
  const transaction = (await database)?.transaction(['games', 'log', 'heads'], 'readwrite');
  if (!transaction) return;
  const heads = transaction.objectStore('heads');
  const stamp = await heads.index('game').getKey(id);
  await Promise.all([
    // A new head stays behind, so that a tab that still plays this game saves a whole copy.
    heads.delete(stamp ?? ''),
    heads.add({ game: id }, randomName()),
    transaction.objectStore('log').delete(logOf(id)),
    transaction.objectStore('games').delete(id),
    transaction.done,
  ]);
}
