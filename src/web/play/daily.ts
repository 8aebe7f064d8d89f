import { dailySettings, dayOf } from '../../play/daily.ts';
import { tellDeadline } from '../../text/daily.ts';
import { count } from '../../text/words.ts';
import type { Summary } from '../storage/rows.ts';
import { resumeGame, startGame } from './launch.ts';
import type { Session } from './session.ts';

function firstTryInProgress({ games }: Session, day: string): Summary | undefined {
  return games.all.value.find(({ daily, state }) => state === 'playing' && daily?.day === day && !daily.practice);
}

export async function startDaily(session: Session): Promise<void> {
  const { preferences } = session;
  const day = dayOf(session.platform.clock.date());
  // Another tab may have begun it.
  await session.games.refresh();
  const begun = firstTryInProgress(session, day);
  if (begun) return resumeGame(session, begun.id);
  const daily = { day, practice: preferences.value.dailyBegun >= day };
  if (await startGame(session, dailySettings(day), { daily })) preferences.change({ dailyBegun: day });
}

/** How today's cave stands, and how long there is, in the player's own time. */
export function tellDaily(session: Session, now: number): { standing: string; deadline: string } {
  const day = dayOf(now);
  const streak = session.results.streak(now);
  const isDone = session.results.byDay.value.has(day);
  const inProgress = !isDone && firstTryInProgress(session, day) !== undefined;
  const isOpen = inProgress || (!isDone && session.preferences.value.dailyBegun < day);
  let today = isOpen ? 'One cave for everyone' : 'Practice only today';
  if (inProgress) today = 'In progress';
  if (isDone) today = 'Done today';
  return {
    standing: streak > 0 ? `${today} · ${count(streak, 'day')} in a row` : today,
    deadline: tellDeadline(now, { isOpen, hasStreak: streak > 0 && (isOpen || isDone) }),
  };
}
