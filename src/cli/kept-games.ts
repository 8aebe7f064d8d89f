import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Mark, Match } from '../play/match.ts';
import { writeSave } from '../save/file.ts';
import { readLog, writeEntry } from '../save/log.ts';
import { causeOf, writeWhole } from './files.ts';

const EXTENSION = '.jsonl';

/** A game's file, as this process last saw it. Each line is one entry of the game's log. */
export interface KeptFile {
  readonly path: string;
  readonly stats: Stats;
}

/** What the player should hear of. */
export type Keeping = { readonly failure: string } | 'forked' | null;

interface Progress {
  readonly actions: number;
  readonly help: number;
  readonly marks: ReadonlyMap<number, Mark>;
}

interface Tracked extends Progress {
  readonly file?: KeptFile;
  /** This process wrote the file, and it holds the game up to here, so more can be appended. */
  readonly isCurrent?: boolean;
}

/** The games in progress, one file each, so that no game ever takes the place of another. */
export class KeptGames {
  readonly folder: string;
  readonly #tracked = new WeakMap<Match, Tracked>();
  #hasFailed = false;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** The last played comes first. */
  list(): KeptFile[] | { readonly error: string } {
    try {
      return readdirSync(this.folder)
        .filter((name) => name.endsWith(EXTENSION))
        .flatMap((name) => look(join(this.folder, name)) ?? [])
        .sort((one, other) => other.stats.mtimeMs - one.stats.mtimeMs);
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === 'ENOENT' ? [] : { error: causeOf(error) };
    }
  }

  open(file: KeptFile): ReturnType<typeof readLog> {
    try {
      // What follows the last newline is an entry that was cut short, as by a power cut.
      const lines = readFileSync(file.path, 'utf8').split('\n').slice(0, -1);
      const loaded = readLog(lines.map((line) => JSON.parse(line)));
      if ('match' in loaded) this.#tracked.set(loaded.match, { ...progressOf(loaded.match), file });
      return loaded;
    } catch (error) {
      return { error: error instanceof SyntaxError ? 'It is damaged.' : causeOf(error) };
    }
  }

  holds(match: Match): boolean {
    const tracked = this.#tracked.get(match);
    return tracked?.file !== undefined && tracked.isCurrent !== false;
  }

  /** Call it as a match opens, and after each line that may have played, undone or marked. A failure is given only once. */
  keep(match: Match): Keeping {
    const progress = progressOf(match);
    const last: Tracked = this.#tracked.get(match) ?? progress;
    this.#tracked.set(match, last);
    const marked = [...new Set([...last.marks.keys(), ...progress.marks.keys()])].filter(
      (room) => last.marks.get(room) !== progress.marks.get(room),
    );
    if (last.actions === progress.actions && last.help === progress.help && marked.length === 0) return null;

    let { file } = last;
    try {
      const found = file && look(file.path);
      const forked = file && found && !isUnchanged(file, found);
      if (forked || !found) file = undefined;
      if (match.view.ending || progress.actions + progress.marks.size === 0) {
        if (file) rmSync(file.path);
        this.#tracked.set(match, progress);
        return null;
      }
      const path = file?.path ?? join(this.folder, randomUUID() + EXTENSION);
      try {
        this.#write(path, match, file && last.isCurrent ? last.actions : null, marked);
      } finally {
        // A failed write may have changed the file too, which is not the work of another terminal.
        file = look(path);
      }
      this.#tracked.set(match, { ...progress, file, isCurrent: true });
      return forked ? 'forked' : null;
    } catch (error) {
      this.#tracked.set(match, { ...progress, file, isCurrent: false });
      if (this.#hasFailed) return null;
      this.#hasFailed = true;
      return { failure: causeOf(error) };
    }
  }

  /** Appends to a log that has `logged` actions, which costs the same in any size of game, or else begins one. */
  #write(path: string, match: Match, logged: number | null, marked: readonly number[]): void {
    const { length } = match.actions;
    if (logged === null) {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeWhole(path, `${JSON.stringify(writeEntry(match, length, [], writeSave(match.record())))}\n`);
    } else appendFileSync(path, `${JSON.stringify(writeEntry(match, Math.min(logged, length), marked))}\n`);
  }
}

function progressOf({ actions, hints, undos, marks, view }: Match): Progress {
  // The terminal changes marks only on a floor, and a cave may come with a million.
  return { actions: actions.length, help: hints + undos, marks: new Map(view.floor ? marks : []) };
}

function look(path: string): KeptFile | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && { path, stats };
}

function isUnchanged({ stats: then }: KeptFile, { stats: now }: KeptFile): boolean {
  return then.ino === now.ino && then.size === now.size && then.mtimeMs === now.mtimeMs;
}
