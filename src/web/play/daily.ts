import { dailySettings, dayOf } from '../../play/daily.ts';
import { count } from '../../text/words.ts';
import { prefer, preferences } from '../state/preferences.ts';
import type { Summary } from '../storage/database.ts';
import { listGames, storedGames } from '../storage/games.ts';
import { dailyResults, dailyStreak } from '../storage/results.ts';
import { resumeGame, startGame } from './launch.ts';

function firstTryInProgress(day: string): Summary | undefined {
  return storedGames.value.find(({ daily, state }) => state === 'playing' && daily?.day === day && !daily.practice);
}

export async function startDaily(): Promise<void> {
  const day = dayOf(Date.now());
  // Another tab may have begun it.
  await listGames();
  const begun = firstTryInProgress(day);
  if (begun) return resumeGame(begun.id);
  const practice = preferences.value.dailyBegun >= day;
  if (await startGame(dailySettings(day), { daily: { day, practice } })) prefer({ dailyBegun: day });
}

export function dailyCaption(): string {
  const day = dayOf(Date.now());
  let today = preferences.value.dailyBegun >= day ? 'Practice only today' : 'One cave for everyone';
  if (firstTryInProgress(day)) today = 'In progress';
  if (dailyResults.value.has(day)) today = 'Done today';
  const streak = dailyStreak();
  return streak > 0 ? `${today} · ${count(streak, 'day')} in a row` : today;
}
