import type { Match } from '../../play/match.ts';
import { writeSave } from '../../save/file.ts';
import { type Entry, writeEntry } from '../../save/log.ts';
import { type DailyTry, type Database, randomName, type Summary } from './database.ts';

/** Where a game's log ends. */
export interface LogEnd {
  readonly id: string;
  readonly length: number;
  readonly stamp: string;
}

export interface AutosaveListener {
  /** The game is stored under this id from now on. */
  onNamed(id: string): void;
  onTrouble(trouble: boolean): void;
}

/** Appends each change of a game to its log. When another tab has played on, this tab carries on with a copy. */
export class Autosave {
  readonly daily: DailyTry;
  readonly #database: Database | null;
  readonly #match: Match;
  readonly #listener: AutosaveListener;
  #end: LogEnd;
  #kept: number;
  readonly #changedMarks = new Set<number>();
  /** The first entry's file, kept until it is stored. */
  #file: string | undefined;
  /** While the first entry is on its way, nothing may follow it: it might fail, and leave them with no start. */
  #founding: 'no' | 'yes' | 'overtaken' = 'no';

  constructor(database: Database | null, match: Match, daily: DailyTry, listener: AutosaveListener, end?: LogEnd) {
    this.daily = daily;
    this.#database = database;
    this.#match = match;
    this.#listener = listener;
    this.#kept = match.actions.length;
    this.#end = end ?? { id: randomName(), length: 0, stamp: '' };
    listener.onNamed(this.#end.id);
    if (!end) this.save();
  }

  get id(): string {
    return this.#end.id;
  }

  saveMark(room: number): void {
    this.#changedMarks.add(room);
    this.save();
  }

  /** Call after every change. The commit is on its way to the browser before the screen shows the change. */
  save(): void {
    if (this.#founding !== 'no') {
      this.#kept = Math.min(this.#kept, this.#match.actions.length);
      this.#founding = 'overtaken';
      return;
    }
    const before = this.#end;
    const entry = this.#nextEntry();
    this.#end = { id: before.id, length: before.length + 1, stamp: randomName() };
    if (before.length === 0) this.#founding = 'yes';
    this.#write(before, entry).then(
      () => this.#succeed(before),
      (error: Error) => this.#recover(before, entry, error),
    );
  }

  #nextEntry(): Entry {
    const { actions } = this.#match;
    if (this.#end.length === 0 && this.#database) this.#file ??= writeSave(this.#match.record());
    const file = this.#end.length === 0 ? this.#file : undefined;
    const entry = writeEntry(this.#match, Math.min(this.#kept, actions.length), [...this.#changedMarks], file);
    this.#kept = actions.length;
    this.#changedMarks.clear();
    return entry;
  }

  async #write({ id, length, stamp }: LogEnd, entry: Entry): Promise<void> {
    if (!this.#database) throw new Error('Storage is blocked');
    const transaction = this.#database.transaction(['games', 'log', 'heads'], 'readwrite');
    const requests: Promise<unknown>[] = [transaction.done];
    try {
      requests.push(transaction.objectStore('heads').delete(stamp));
      requests.push(transaction.objectStore('heads').add({ game: id }, this.#end.stamp));
      requests.push(transaction.objectStore('log').add(entry, [id, length]));
      requests.push(transaction.objectStore('games').put(this.#summary(), id));
      transaction.commit();
    } catch {
      // Left alone, the requests made so far would commit without the rest.
      transaction.abort();
    }
    await Promise.all(requests);
  }

  #succeed({ id, length }: LogEnd): void {
    this.#listener.onTrouble(false);
    if (length > 0 || id !== this.#end.id) return;
    const overtaken = this.#founding === 'overtaken';
    this.#founding = 'no';
    this.#file = undefined;
    if (overtaken) this.save();
  }

  #recover(before: LogEnd, entry: Entry, error: Error): void {
    for (const [room] of entry.marks ?? []) this.#changedMarks.add(room);
    if (before.id !== this.#end.id || before.length > this.#end.length) return;
    if (error.name === 'ConstraintError') {
      this.#end = { id: randomName(), length: 0, stamp: '' };
      this.#founding = 'no';
      this.#listener.onNamed(this.#end.id);
      this.save();
      return;
    }
    // The next save takes this one's place, and holds all that it held.
    this.#end = before;
    this.#kept = 0;
    this.#founding = 'no';
    this.#listener.onTrouble(true);
  }

  #summary(): Summary {
    const { settings, view, actions } = this.#match;
    const { name, kind } = view.heroes[0];
    return {
      id: this.#end.id,
      mode: settings.mode,
      seed: settings.seed,
      hero: { name, kind },
      turns: actions.length,
      played: Date.now(),
      state: view.ending ? 'finished' : 'playing',
      daily: this.daily,
    };
  }
}
