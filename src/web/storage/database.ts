import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** Values are unknown, because any release may have written them. */
export interface Stores extends DBSchema {
  games: { key: string; value: unknown };
  log: { key: [game: string, index: number]; value: unknown };
  /**
   * Each game has one head, named by a stamp. A write removes the head that it knows and adds a new one, so it fails if
   * another tab has written since: a compare-and-swap that needs no read, and so can commit at once.
   */
  heads: { key: string; value: { game: string }; indexes: { game: string } };
  results: { key: number; value: unknown };
}

export type Connection = IDBPDatabase<Stores>;

/** The browser's stores. A browser may drop the connection at any time, as Safari does, so it is opened on demand. */
export class Database {
  /** For a write that must not wait. Null while there is none. */
  connection: Connection | null = null;
  readonly #name: string;
  #opening: Promise<Connection> | null = null;

  constructor(name: string) {
    this.#name = name;
  }

  /** Work that fails is tried once more, on a new connection. */
  async use<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const connection = await this.#connect();
    try {
      return await work(connection);
    } catch {
      this.#drop(connection);
      return work(await this.#connect());
    }
  }

  async #connect(): Promise<Connection> {
    if (this.connection) return this.connection;
    this.#opening ??= this.#open().finally(() => {
      this.#opening = null;
    });
    return this.#opening;
  }

  async #open(): Promise<Connection> {
    const connection: Connection = await openDB<Stores>(this.#name, 1, {
      upgrade(created) {
        created.createObjectStore('games');
        created.createObjectStore('log');
        created.createObjectStore('heads').createIndex('game', 'game', { unique: true });
        created.createObjectStore('results', { autoIncrement: true });
      },
      blocking: () => this.#drop(connection),
      terminated: () => this.#drop(connection),
    });
    this.connection = connection;
    return connection;
  }

  #drop(connection: Connection): void {
    connection.close();
    if (this.connection === connection) this.connection = null;
  }
}

export function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

export function logOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}
