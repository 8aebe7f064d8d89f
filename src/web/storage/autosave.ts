import { type Signal, signal } from '@preact/signals';
import type { Match } from '../../play/match.ts';
import { writeSave } from '../../save/file.ts';
import { packAhead } from '../../save/floors.ts';
import { writeEntry } from '../../save/log.ts';
import type { Clock } from '../state/clock.ts';
import { type Connection, type Database, logOf, randomName } from './database.ts';
import type { DailyTry, GameResult } from './rows.ts';
import { inSlices } from './slices.ts';
import { summaryOf } from './summary.ts';

/** Where a game's log ends. */
export interface LogEnd {
  readonly id: string;
  readonly length: number;
  readonly stamp: string;
}

export interface AutosaveHost {
  readonly database: Database;
  readonly clock: Clock;
  /** `copied` means that another tab changed the game first, so that this tab's is stored under a new id. */
  report(news: 'stored' | 'failed' | 'copied'): void;
}

/** Milliseconds. The wait doubles with each failure. */
const RETRY = { first: 2000, longest: 60_000 };

/** Appends each change of a game to its log. After any failure it writes the log afresh, until that succeeds. */
export class Autosave {
  readonly id: Signal<string>;
  readonly daily: DailyTry;
  readonly #host: AutosaveHost;
  readonly #match: Match;
  /** Begins each stamp that this tab writes. */
  readonly #writer = randomName();
  readonly #loadedStamp: string;
  #stamp: string;
  #writes = 0;
  #length: number;
  /** How many of the match's actions the log has right. */
  #kept: number;
  readonly #changedMarks = new Set<number>();
  readonly #owedResults = new Set<GameResult>();
  /** Appending needs a log that is known to be whole. `overtaken` is rewriting, with a change waiting. */
  #state: 'appending' | 'behind' | 'rewriting' | 'overtaken';
  #retryDelay = RETRY.first;
  #stopRetrying: (() => void) | undefined;

  /** Without an `end` the game is new, and is stored by the first `save`. */
  constructor(host: AutosaveHost, match: Match, daily: DailyTry, end?: LogEnd) {
    this.#host = host;
    this.#match = match;
    this.daily = daily;
    this.id = signal(end?.id ?? randomName());
    this.#loadedStamp = this.#stamp = end?.stamp ?? '';
    this.#length = end?.length ?? 0;
    this.#kept = match.actions.length;
    this.#state = end ? 'appending' : 'behind';
  }

  /** Call after every change. The commit is on its way to the browser before the screen shows the change. */
  save({ mark, result }: { mark?: number; result?: GameResult } = {}): void {
    this.#kept = Math.min(this.#kept, this.#match.actions.length);
    if (mark !== undefined) this.#changedMarks.add(mark);
    if (result) this.#owedResults.add(result);
    if (this.#state === 'appending') this.#append();
    else if (this.#state === 'behind') this.#rewrite();
    else this.#state = 'overtaken';
  }

  async #append(): Promise<void> {
    const { connection } = this.#host.database;
    try {
      if (!connection) throw new Error('The connection is lost');
      await this.#write(connection, this.#stamp, false);
      this.#host.report('stored');
    } catch {
      if (this.#state === 'appending') this.#rewrite();
    }
  }

  async #rewrite(): Promise<void> {
    const { database, clock, report } = this.#host;
    this.#state = 'rewriting';
    this.#stopRetrying?.();
    try {
      await inSlices(packAhead(this.#match.record().scenario));
      await database.use(async (connection) => this.#write(connection, await this.#ownHead(connection), true));
    } catch {
      this.#state = 'behind';
      this.#stopRetrying = clock.after(this.#retryDelay, () => this.save());
      this.#retryDelay = Math.min(RETRY.longest, 2 * this.#retryDelay);
      report('failed');
      return;
    }
    const overtaken = this.#state !== 'rewriting';
    this.#state = 'appending';
    this.#retryDelay = RETRY.first;
    report('stored');
    if (overtaken) this.save();
  }

  /** The stamp that a rewrite replaces. If it is another tab's, this tab moves on to a copy. */
  async #ownHead(connection: Connection): Promise<string> {
    if (this.#length === 0) return '';
    const head = await connection.getKeyFromIndex('heads', 'game', this.id.peek());
    if (head === undefined || head === this.#loadedStamp || head.startsWith(this.#writer)) return head ?? '';
    this.id.value = randomName();
    this.#host.report('copied');
    return '';
  }

  async #write(connection: Connection, head: string, whole: boolean): Promise<void> {
    const [match, id] = [this.#match, this.id.peek()];
    const entry = whole
      ? writeEntry(match, match.actions.length, [], writeSave(match.record()))
      : writeEntry(match, this.#kept, [...this.#changedMarks]);
    const index = whole ? 0 : this.#length;
    const results = [...this.#owedResults];
    this.#stamp = `${this.#writer}-${this.#writes++}`;
    this.#length = index + 1;
    this.#kept = match.actions.length;
    this.#changedMarks.clear();
    this.#owedResults.clear();

    const requests: Promise<unknown>[] = [];
    try {
      const transaction = connection.transaction(['games', 'log', 'heads', 'results'], 'readwrite');
      requests.push(transaction.done);
      try {
        requests.push(transaction.objectStore('heads').delete(head));
        requests.push(transaction.objectStore('heads').add({ game: id }, this.#stamp));
        if (whole) requests.push(transaction.objectStore('log').delete(logOf(id)));
        requests.push(transaction.objectStore('log').add(entry, [id, index]));
        requests.push(
          transaction
            .objectStore('games')
            .put(summaryOf(match, { id, played: this.#host.clock.date(), daily: this.daily }), id),
        );
        for (const result of results) requests.push(transaction.objectStore('results').add({ ...result, game: id }));
        transaction.commit();
      } catch {
        // Left alone, the requests made so far would commit without the rest.
        transaction.abort();
      }
      await Promise.all(requests);
    } catch (error) {
      for (const result of results) this.#owedResults.add(result);
      // A rewrite that is on its way may have been put together without them.
      if (results.length > 0 && this.#state === 'rewriting') this.#state = 'overtaken';
      throw error;
    }
  }
}
