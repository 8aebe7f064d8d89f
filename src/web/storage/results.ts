import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import type { Ending } from '../../core/view/view.ts';
import { streak } from '../../play/daily.ts';
import type { Match } from '../../play/match.ts';
import type { Database } from './database.ts';
import { type GameResult, RESULT } from './rows.ts';

export function resultOf(
  { mode, settings, view, actions, assisted }: Match,
  { status, outcome }: Ending,
  circumstances: Pick<GameResult, 'game' | 'daily' | 'ended'>,
): GameResult {
  const [{ health }] = view.heroes;
  const [level, turns] = [mode.level(settings), actions.length];
  return { ...circumstances, mode: mode.id, level, seed: settings.seed, status, outcome, turns, health, assisted };
}

/** Every ending, for Records, the daily streak and the bouts' ticks. Autosave writes them, with the game. */
export class Results {
  readonly #database: Database;
  readonly #stored = signal<readonly GameResult[]>([]);
  readonly #unstored = signal<readonly GameResult[]>([]);
  readonly #endings = computed(() => [...this.#stored.value, ...this.#unstored.value]);

  /** One for each game, oldest first: its first win, which no undo takes away, or else its last ending. */
  readonly byGame = computed(() => {
    const games = new Map<string, GameResult>();
    for (const result of this.#endings.value) {
      if (games.get(result.game)?.status !== 'won') games.set(result.game, result);
    }
    return [...games.values()].sort((a, b) => a.ended - b.ended);
  });

  /** The first ending of each day's first try. */
  readonly byDay = computed(() => {
    const days = new Map<string, GameResult>();
    for (const result of this.#endings.value) {
      if (result.daily && !result.daily.practice && !days.has(result.daily.day)) days.set(result.daily.day, result);
    }
    return days;
  });

  constructor(database: Database) {
    this.#database = database;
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

  streak(now: number): number {
    return streak(new Map([...this.byDay.value].map(([day, { status }]) => [day, status === 'won'])), now);
  }

  /** The most health kept in winning a level, or null if it has not been won. */
  mostHealth(mode: string, level: string): number | null {
    const wins = this.#endings.value.filter(
      (result) => result.mode === mode && result.level === level && result.status === 'won',
    );
    return wins.length > 0 ? Math.max(...wins.map(({ health }) => health)) : null;
  }
}
