import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { MODE_IDS } from '../../modes/modes.ts';
import type { Match } from '../../play/match.ts';
import type { LogEnd } from './autosave.ts';
import { type Connection, type Database, logOf, randomName } from './database.ts';
import { type DailyTry, SUMMARY, type Summary } from './rows.ts';
import { inSlices } from './slices.ts';

/** Games that are finished, or were never played, are kept a while for a reload. Results are kept for good. */
const SPENT_GAMES_KEPT = 20;

export type StoredGame = { match: Match; end: LogEnd; daily: DailyTry } | { error: string };

/** The game is in its log, so a summary that cannot be read loses only its caption. */
export function readSummary(id: string, stored: unknown): Summary {
  if (v.is(SUMMARY, stored)) return stored;
  const hero = { name: 'Unknown', kind: 'knight' };
  return { id, mode: MODE_IDS[0], seed: 'unknown', hero, turns: 0, played: 0, state: 'playing', daily: null };
}

function isSpent({ state, turns, played }: Summary): boolean {
  return state === 'finished' || (state === 'playing' && turns === 0 && played > 0);
}

/** The first try of a daily cannot be begun again, so it is kept even if it was never played. */
export function isDisposable(game: Summary): boolean {
  return isSpent(game) && !(game.daily && game.state === 'playing');
}

/** The games that this browser holds. */
export class SavedGames {
  /** Latest first. */
  readonly all = signal<readonly Summary[]>([]);
  /** Those with something to lose: under way, or damaged. */
  readonly listed = computed(() => this.all.value.filter((game) => !isSpent(game)));
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Reads what any tab has stored. Where storage fails, what is known stays. */
  async refresh(): Promise<void> {
    const read = async (stores: Connection): Promise<void> => {
      const { store } = stores.transaction('games');
      const [ids, summaries] = await Promise.all([store.getAllKeys(), store.getAll()]);
      this.all.value = ids.map((id, index) => readSummary(id, summaries[index])).sort((a, b) => b.played - a.played);
      const spent = this.all.value.filter(isDisposable);
      for (const { id } of spent.slice(SPENT_GAMES_KEPT)) await erase(stores, id);
    };
    await this.#database.use(read).catch(() => {});
  }

  /** A damaged game is set aside, with all its data. */
  async load(id: string): Promise<StoredGame> {
    const rows = await this.#database.use((stores) => readRows(stores, id)).catch(() => null);
    if (!rows) return { error: 'This browser could not read its storage. Try again.' };
    const [stored, log, stamp = ''] = rows;
    if (stored === undefined) return { error: 'That game is not stored in this browser.' };
    const summary = readSummary(id, stored);
    // The rules come with it, and the menu lists games without them.
    const { readingLog } = await import('../../save/log.ts');
    const loaded = await inSlices(readingLog(log));
    if ('match' in loaded) return { ...loaded, end: { id, length: log.length, stamp }, daily: summary.daily };
    if (loaded.needsUpdate) return loaded;
    // A full disk must not hide the report.
    await this.#database.use((stores) => stores.put('games', { ...summary, state: 'damaged' }, id)).catch(() => {});
    await this.refresh();
    return { error: `${loaded.error} It is set aside under Saved games.` };
  }

  async rawLog(id: string): Promise<string> {
    return JSON.stringify(await this.#database.use((stores) => stores.getAll('log', logOf(id))));
  }

  async remove(id: string): Promise<void> {
    await this.#database.use((stores) => erase(stores, id));
    await this.refresh();
  }
}

function readRows(stores: Connection, id: string): Promise<[unknown, unknown[], string | undefined]> {
  const transaction = stores.transaction(['games', 'log', 'heads']);
  return Promise.all([
    transaction.objectStore('games').get(id),
    transaction.objectStore('log').getAll(logOf(id)),
    transaction.objectStore('heads').index('game').getKey(id),
  ]);
}

async function erase(stores: Connection, id: string): Promise<void> {
  const transaction = stores.transaction(['games', 'log', 'heads'], 'readwrite');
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
