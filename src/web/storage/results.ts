import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { streak } from '../../play/daily.ts';
import { DAILY_CAVE } from '../state/preferences.ts';
import type { Database } from './database.ts';
import { type GameResult, RESULT } from './rows.ts';

export type Standing = 'unsolved' | 'solved' | 'perfect';

function highest(figures: readonly number[]): number | null {
  return figures.length > 0 ? figures.reduce((a, b) => Math.max(a, b)) : null;
}

/** Every ending, for Records, the daily streak and the bouts' ticks. Autosave writes them, with the game. */
export class Results {
  readonly #database: Database;
  readonly #stored = signal<readonly GameResult[]>([]);
  readonly #unstored = signal<readonly GameResult[]>([]);
  /** By time, since a backup adds its results after later ones. */
  readonly #endings = computed(() =>
    [...this.#stored.value, ...this.#unstored.value].sort((a, b) => a.ended - b.ended),
  );

  /** One for each game, oldest first: its first win, which no undo takes away, or else its last ending. */
  readonly byGame = computed(() => {
    const games = new Map<string, GameResult>();
    for (const result of this.#endings.value) {
      if (games.get(result.game)?.status !== 'won') games.set(result.game, result);
    }
    return [...games.values()].sort((a, b) => a.ended - b.ended);
  });

  /** The daily cave's first tries. */
  readonly byDay = computed(() => this.firstTries(DAILY_CAVE));

  constructor(database: Database) {
    this.#database = database;
  }

  /** Those that storage has not taken, as of the last `refresh`. */
  get unstored(): readonly GameResult[] {
    return this.#unstored.value;
  }

  /** Shows a result before it is stored, and for as long as it cannot be. */
  add(result: GameResult): void {
    this.#unstored.value = [...this.#unstored.value, result];
  }

  /** Reads what any tab has stored. Where storage fails, what is known stays. */
  async refresh(): Promise<void> {
    const rows = await this.#database.use((stores) => stores.getAll('results')).catch(() => null);
    if (!rows) return;
    const stored = rows.map((row) => v.safeParse(RESULT, row)).flatMap((read) => (read.success ? [read.output] : []));
    this.#stored.value = stored;
    // A game that was copied is stored under another id, so the moment and the turn tell its results.
    this.#unstored.value = this.#unstored.value.filter(
      ({ ended, turns, seed }) =>
        !stored.some((row) => row.ended === ended && row.turns === turns && row.seed === seed),
    );
  }

  /** By day, oldest first: the first ending of that day's first try. Of two devices' tries, the earlier counts. */
  firstTries(mode: string): Map<string, GameResult> {
    const days = new Map<string, GameResult>();
    for (const result of this.#endings.value) {
      if (result.mode !== mode || !result.daily || result.daily.practice) continue;
      if (!days.has(result.daily.day)) days.set(result.daily.day, result);
    }
    return new Map([...days].sort(([a], [b]) => a.localeCompare(b)));
  }

  streak(now: number, mode: string = DAILY_CAVE): number {
    return streak(new Map([...this.firstTries(mode)].map(([day, { status }]) => [day, status === 'won'])), now);
  }

  /** The most health kept in winning a level, or null if it has not been won. */
  mostHealth(mode: string, level: string): number | null {
    return highest(this.#wins(mode, level).map(({ health }) => health));
  }

  /** The best that any solve of a level has been. */
  standing(mode: string, level: string): Standing {
    const wins = this.#wins(mode, level);
    if (wins.length === 0) return 'unsolved';
    return wins.some(({ perfect }) => perfect) ? 'perfect' : 'solved';
  }

  /** Of any run, won or lost, or of those at one level. Practice at a daily does not score. */
  bestScore(level?: string): number | null {
    const runs = this.#endings.value.filter((run) => !run.daily?.practice && (level ?? run.level) === run.level);
    return highest(runs.flatMap(({ score }) => score ?? []));
  }

  /** By any hero, or by one. */
  highestRankWon(hero?: string): number | null {
    const wins = this.#endings.value.filter((run) => run.status === 'won' && (hero ?? run.hero) === run.hero);
    return highest(wins.flatMap(({ rank }) => rank ?? []));
  }

  #wins(mode: string, level: string): GameResult[] {
    return this.#endings.value.filter(
      (result) => result.mode === mode && result.level === level && result.status === 'won',
    );
  }
}
