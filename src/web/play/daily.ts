import { DAILY_MODES, dailySettings, dayOf } from '../../play/daily.ts';
import { count } from '../../settings/phrases.ts';
import { tellDeadline } from '../../text/daily.ts';
import { DAILY_CAVE } from '../state/preferences.ts';
import type { Summary } from '../storage/rows.ts';
import { launch } from './launcher.ts';
import type { Session } from './session.ts';

export function firstTryInProgress({ games }: Session, mode: string, day: string): Summary | undefined {
  return games.all.value.find(
    (game) => game.mode === mode && game.state === 'playing' && game.daily?.day === day && !game.daily.practice,
  );
}

function isUntried({ preferences, results }: Session, mode: string, day: string): boolean {
  return preferences.dailyBegun(mode) < day && !results.firstTries(mode).has(day);
}

/** Today's, unless a day is given. A past day is practice, unless its first try is still under way. */
export async function startDaily(session: Session, mode: string = DAILY_CAVE, chosenDay?: string): Promise<void> {
  const today = dayOf(session.platform.clock.date());
  const day = chosenDay ?? today;
  const stillWanted = session.beginErrand();
  // Another tab may have begun it.
  await Promise.all([session.games.refresh(), session.results.refresh()]);
  if (!stillWanted()) return;
  const begun = firstTryInProgress(session, mode, day);
  await launch(session, ({ resumeGame, startGame }) => {
    if (begun) return resumeGame(session, begun.id);
    // Decided once the game is built, as another tab may take the first try meanwhile.
    return startGame(session, dailySettings(day, mode), () => {
      const practice = day !== today || !isUntried(session, mode, day);
      if (!practice) session.preferences.beginDaily(mode, day);
      return { daily: { day, practice } };
    });
  });
}

interface Standing {
  readonly standing: string;
  readonly deadline: string;
  /** Today's first try can still be won. */
  readonly isOpen: boolean;
  readonly hasStreak: boolean;
}

/** How today's game stands, and how long there is, in the player's own time. */
export function tellDaily(session: Session, now: number, mode: string = DAILY_CAVE): Standing {
  const day = dayOf(now);
  const streak = session.results.streak(now, mode);
  const isDone = session.results.firstTries(mode).has(day);
  const inProgress = !isDone && firstTryInProgress(session, mode, day) !== undefined;
  const isOpen = inProgress || isUntried(session, mode, day);
  const hasStreak = streak > 0 && (isOpen || isDone);
  let today = isOpen ? 'The same for everyone' : 'Practice only today';
  if (inProgress) today = 'In progress';
  if (isDone) today = 'Done today';
  const standing = streak > 0 ? `${today} · ${count(streak, 'day')} in a row` : today;
  return { standing, deadline: tellDeadline(now, { isOpen, hasStreak }), isOpen, hasStreak };
}

/** The dailies all change at once, so one line serves: that of a streak at stake, or else of one still to play. */
export function tellNearestDeadline(session: Session, now: number): string {
  const weigh = ({ isOpen, hasStreak }: Standing): number => 2 * Number(isOpen) + Number(hasStreak);
  const [{ deadline }] = DAILY_MODES.map((mode) => tellDaily(session, now, mode)).sort((a, b) => weigh(b) - weigh(a));
  return deadline;
}
