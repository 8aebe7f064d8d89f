import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { MODE_IDS } from '../../modes/modes.ts';
import type { Entry } from '../../save/log.ts';

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

const DAILY_TRY = v.nullable(v.object({ day: v.string(), practice: v.boolean() }));
export type DailyTry = v.InferOutput<typeof DAILY_TRY>;

/** What Continue shows without opening the game. */
export const SUMMARY = v.object({
  id: v.string(),
  mode: v.picklist(MODE_IDS),
  seed: v.string(),
  hero: v.object({ name: v.string(), kind: v.string() }),
  turns: COUNT,
  played: v.number(),
  state: v.picklist(['playing', 'finished', 'damaged']),
  daily: DAILY_TRY,
});
export type Summary = v.InferOutput<typeof SUMMARY>;

export const RESULT = v.object({
  /** With undo, one game can end several times. */
  game: v.string(),
  mode: v.picklist(MODE_IDS),
  /** The difficulty, or the bout. */
  level: v.string(),
  seed: v.string(),
  status: v.picklist(['won', 'lost', 'draw']),
  title: v.string(),
  turns: COUNT,
  health: COUNT,
  assisted: v.boolean(),
  ended: v.number(),
  daily: DAILY_TRY,
});
export type GameResult = v.InferOutput<typeof RESULT>;

interface Stores extends DBSchema {
  games: { key: string; value: Summary };
  log: { key: [game: string, index: number]; value: Entry };
  /**
   * Each game has one head, named by a random stamp. A write removes the head that it knows and adds a new one, so it
   * fails if another tab has written since: a compare-and-swap that needs no read, and so can commit at once.
   */
  heads: { key: string; value: { game: string }; indexes: { game: string } };
  results: { key: number; value: GameResult };
}

export type Database = IDBPDatabase<Stores>;

async function open(): Promise<Database> {
  return openDB<Stores>('wyrmhollow', 1, {
    upgrade(created) {
      created.createObjectStore('games');
      created.createObjectStore('log');
      created.createObjectStore('heads').createIndex('game', 'game', { unique: true });
      created.createObjectStore('results', { autoIncrement: true });
    },
  });
}

/** Null where the browser refuses storage. */
export const database: Promise<Database | null> = open().catch(() => null);

export function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

export function logOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}
