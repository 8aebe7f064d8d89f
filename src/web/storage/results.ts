import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import type { Ending } from '../../core/view/view.ts';
import { modeOf } from '../../modes/modes.ts';
import { streak } from '../../play/daily.ts';
import type { Match } from '../../play/match.ts';
import type { Settings } from '../../settings/settings.ts';
import { outcomeTitle } from '../../text/endings.ts';
import { tellLevel } from '../../text/status.ts';
import type { Autosave } from './autosave.ts';
import { database, type GameResult, RESULT } from './database.ts';

/** Oldest first. */
export const results = signal<readonly GameResult[]>([]);

/** The first ending of each day's first try. */
export const dailyResults = computed(() => {
  const byDay = new Map<string, GameResult>();
  for (const result of results.value) {
    if (result.daily && !result.daily.practice && !byDay.has(result.daily.day)) byDay.set(result.daily.day, result);
  }
  return byDay;
});

export function dailyStreak(): number {
  return streak(new Map([...dailyResults.value].map(([day, { status }]) => [day, status === 'won'])), Date.now());
}

export async function listResults(): Promise<void> {
  const stored = await (await database)?.getAll('results').catch(() => undefined);
  if (stored) results.value = stored.filter((result) => v.is(RESULT, result));
}

export function recordResult(match: Match, ending: Ending, { id, daily }: Autosave): void {
  const { settings, view } = match;
  const result: GameResult = {
    game: id,
    mode: settings.mode,
    level: tellLevel({ mode: modeOf(settings), settings }),
    seed: settings.seed,
    status: ending.status,
    title: outcomeTitle(ending.outcome),
    turns: match.actions.length,
    health: view.heroes[0].health,
    assisted: match.assisted,
    ended: Date.now(),
    daily,
  };
  results.value = [...results.value, result];
  // Autosave tells the player when storage fails.
  database.then((open) => open?.add('results', result)).catch(() => {});
}

/** The most health kept in winning a bout, or null if it has not been won. */
export function bestInBout(settings: Settings): number | null {
  const level = tellLevel({ mode: modeOf(settings), settings });
  const wins = results.value.filter(
    (result) => result.mode === 'duel' && result.level === level && result.status === 'won',
  );
  return wins.length > 0 ? Math.max(...wins.map(({ health }) => health)) : null;
}
