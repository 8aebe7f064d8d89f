import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { dailyTitle } from '../../../play/daily.ts';
import { startDaily, tellDaily } from '../../play/daily.ts';
import type { Clock } from '../../state/clock.ts';
import { Button } from './Button.tsx';
import { useSession } from './session.ts';

const MINUTE = 60_000;

/** The date, read again as each minute begins and on coming back to a tab, whose timers may have slept. */
export function useDate(clock: Clock): number {
  const date = useSignal(clock.date());
  useEffect(() => {
    let stop = (): void => {};
    const read = (): void => {
      stop();
      date.value = clock.date();
      stop = clock.after(MINUTE - (date.value % MINUTE), read);
    };
    read();
    document.addEventListener('visibilitychange', read);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', read);
    };
  }, []);
  return date.value;
}

export function DailyButton({ mode, now }: { mode: string; now: number }): JSX.Element {
  const session = useSession();
  return (
    <Button class="daily" onClick={() => startDaily(session, mode)}>
      {dailyTitle(mode)} <small>{tellDaily(session, now, mode).standing}</small>
    </Button>
  );
}
