import type { IDBPTransaction } from 'idb';
import { readSave, writeSave } from '../../save/file.ts';
import { readLog, writeEntry } from '../../save/log.ts';
import type { Refused } from '../../save/refusals.ts';
import type { Preferences } from '../state/preferences.ts';
import { type Backup, canonical } from './backup-file.ts';
import type { Codex } from './codex.ts';
import { type Connection, type Database, logOf, randomName, type Stores } from './database.ts';
import { isDisposable, readSummary } from './games.ts';
import { mergeChoices } from './merge-choices.ts';
import { familyOf, placeAmong, progressOf, storedVersion, type Version } from './merge-games.ts';
import type { Results } from './results.ts';
import { summaryOf } from './summary.ts';

/** All that a browser keeps. */
export interface Keeping {
  readonly database: Database;
  readonly results: Results;
  readonly codex: Codex;
  readonly preferences: Preferences;
}

/** How many of each were new, or further on. */
export interface Added {
  readonly games: number;
  readonly results: number;
}

const STORES = ['games', 'log', 'heads', 'results'] as const;
type Writing = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

interface Arriving extends Version {
  readonly summary: object;
}

async function gatherStores(connection: Connection): Promise<Pick<Backup, 'games' | 'unopened' | 'results'>> {
  const transaction = connection.transaction(STORES);
  const games: Backup['games'] = [];
  const unopened: Backup['unopened'] = [];
  for (const id of await transaction.objectStore('games').getAllKeys()) {
    const stored = await transaction.objectStore('games').get(id);
    const summary = readSummary(id, stored);
    if (isDisposable(summary)) continue;
    const log = await transaction.objectStore('log').getAll(logOf(id));
    const loaded = readLog(log);
    const { played, daily } = summary;
    if ('match' in loaded) games.push({ id, played, daily, file: writeSave(loaded.match.record()) });
    else unopened.push({ id, summary: { ...(stored as object) }, log });
  }
  const rows = await transaction.objectStore('results').getAll();
  return { games, unopened, results: rows.map((row) => ({ ...(row as object) })) };
}

export async function gatherBackup({ database, results, codex, preferences }: Keeping): Promise<Backup> {
  await results.refresh();
  const stored = await database.use(gatherStores);
  return {
    ...stored,
    results: [...stored.results, ...results.unstored],
    codex: codex.met.value,
    preferences: preferences.value,
  };
}

function openGames({ games, unopened }: Backup): Arriving[] | Refused {
  const arriving: Arriving[] = [];
  for (const { file, ...circumstances } of games) {
    const loaded = readSave(new TextEncoder().encode(file));
    if ('error' in loaded) return { ...loaded, error: `A game in this backup cannot be opened. ${loaded.error}` };
    const { match } = loaded;
    const log = [writeEntry(match, match.actions.length, [], writeSave(match.record()))];
    arriving.push({ id: circumstances.id, log, progress: progressOf(match), summary: summaryOf(match, circumstances) });
  }
  return [...arriving, ...unopened.map(({ id, summary, log }) => ({ ...storedVersion(id, log), summary }))];
}

async function addGame(transaction: Writing, game: Arriving): Promise<boolean> {
  const games = transaction.objectStore('games');
  const log = transaction.objectStore('log');
  const heads = transaction.objectStore('heads');
  const family: Version[] = [];
  for (const id of await games.getAllKeys()) {
    if (familyOf(id) === familyOf(game.id)) family.push(storedVersion(id, await log.getAll(logOf(id))));
  }
  const id = placeAmong(family, game);
  if (id === null) return false;
  // With a new head, a tab that still plays this game carries on with a copy.
  await heads.delete((await heads.index('game').getKey(id)) ?? '');
  await heads.add({ game: id }, randomName());
  await log.delete(logOf(id));
  for (const [index, entry] of game.log.entries()) await log.add(entry, [id, index]);
  await games.put({ ...game.summary, id }, id);
  return true;
}

async function addResults(transaction: Writing, rows: Backup['results']): Promise<number> {
  const results = transaction.objectStore('results');
  const known = new Set((await results.getAll()).map(canonical));
  const fresh = new Map(rows.map((row) => [canonical(row), row]));
  for (const text of known) fresh.delete(text);
  for (const row of fresh.values()) await results.add(row);
  return fresh.size;
}

/** One transaction reads and writes, so that no other tab comes between, and a failure leaves no part behind. */
async function addAll(connection: Connection, arriving: Arriving[], rows: Backup['results']): Promise<Added> {
  const transaction = connection.transaction(STORES, 'readwrite');
  const write = async (): Promise<Added> => {
    try {
      let games = 0;
      for (const game of arriving) games += Number(await addGame(transaction, game));
      return { games, results: await addResults(transaction, rows) };
    } catch (error) {
      // Left alone, the requests made so far would commit without the rest.
      if (!transaction.error) transaction.abort();
      throw error;
    }
  };
  const [added] = await Promise.all([write(), transaction.done]);
  return added;
}

/** Adds all of a backup to what is kept, or none of it. */
export async function mergeBackup({ database, codex, preferences }: Keeping, backup: Backup): Promise<Added | Refused> {
  const arriving = openGames(backup);
  if ('error' in arriving) return arriving;
  const added = await database.use((connection) => addAll(connection, arriving, backup.results)).catch(() => null);
  if (!added) return { error: 'This browser cannot store the backup: its storage is full or blocked.' };
  codex.add(backup.codex);
  preferences.change(mergeChoices(preferences.value, backup.preferences));
  return added;
}
