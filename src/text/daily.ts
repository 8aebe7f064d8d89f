import { DAY, endOfDay } from '../play/daily.ts';

const MINUTE = 60_000;

/** Such as `Fri 7:00 PM`. A daily cave changes at midnight UTC, which is in the middle of many players' day. */
function tellMoment(time: number): string {
  return new Date(time).toLocaleString(undefined, { weekday: 'short', hour: 'numeric', minute: '2-digit' });
}

function tellWait(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / MINUTE);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** `isOpen` means that today's first try can still be won. */
export function tellDeadline(now: number, { isOpen, hasStreak }: { isOpen: boolean; hasStreak: boolean }): string {
  const end = endOfDay(now);
  const wait = tellWait(end - now);
  if (isOpen) return `${wait} left${hasStreak ? ' to keep your streak' : ''}, until ${tellMoment(end)}`;
  return `Next in ${wait}${hasStreak ? `: win it by ${tellMoment(end + DAY)} to keep your streak` : `, at ${tellMoment(end)}`}`;
}
