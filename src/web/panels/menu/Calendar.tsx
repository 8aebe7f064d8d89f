import '../../styles/collections.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DAILY_MODES, dailyTitle, dayOf, daysOfMonth } from '../../../play/daily.ts';
import { count } from '../../../text/words.ts';
import { firstTryInProgress, startDaily, tellDaily } from '../../play/daily.ts';
import { shareDailyResult, shareVerb } from '../../play/sharing.ts';
import type { GameResult } from '../../storage/rows.ts';
import { Button } from '../parts/Button.tsx';
import { useDate } from '../parts/DailyButton.tsx';
import { useSession } from '../parts/session.ts';
import { Choices } from '../settings/Choices.tsx';

/** From a Monday. */
const WEEK = daysOfMonth(Date.UTC(2024, 0), 0).slice(0, 7);

function written(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

function tellResult({ status, score, turns }: GameResult): string {
  return `${status}${score === undefined ? ` in ${count(turns, 'turn')}` : `, score ${score}`}`;
}

function Day({
  mode,
  day,
  today,
  result,
}: {
  mode: string;
  day: string;
  today: string;
  result?: GameResult;
}): JSX.Element {
  const session = useSession();
  const date = new Date(day);
  const begun = firstTryInProgress(session, mode, day) !== undefined;
  const state = result ? tellResult(result) : begun ? 'in progress' : 'not played';
  return (
    <button
      type="button"
      class={`day ${result?.status ?? ''}`}
      style={date.getUTCDate() === 1 ? { gridColumnStart: date.getUTCDay() || WEEK.length } : undefined}
      disabled={day > today}
      aria-label={`${written(day, { day: 'numeric', month: 'long' })}: ${state}`}
      aria-current={day === today ? 'date' : undefined}
      data-first={day === today || undefined}
      onClick={() => startDaily(session, mode, day)}
    >
      <b>
        {date.getUTCDate()}
        {result ? (result.status === 'won' ? ' ✓' : ' ✕') : begun && ' …'}
      </b>
      {result && <small>{result.score ?? result.turns}</small>}
    </button>
  );
}

export function Calendar(): JSX.Element {
  const session = useSession();
  const now = useDate(session.platform.clock);
  const mode = useSignal(DAILY_MODES[0]);
  const monthsBack = useSignal(0);
  const days = daysOfMonth(now, monthsBack.value);
  const results = session.results.firstTries(mode.value);
  const latest = [...results].at(-1);
  const { standing, deadline } = tellDaily(session, now, mode.value);
  return (
    <div class="dialog-body">
      <Choices
        label="Game"
        options={DAILY_MODES}
        chosen={mode.value}
        caption={dailyTitle}
        onChoose={(chosen) => {
          mode.value = chosen;
        }}
      >
        <small>
          {standing}. {deadline}.
        </small>
      </Choices>
      <div class="month">
        <Button label="Earlier month" onClick={() => monthsBack.value++}>
          ‹
        </Button>
        <h3 aria-live="polite">{written(days[0], { month: 'long', year: 'numeric' })}</h3>
        {/* It stays enabled, or it would drop the focus on reaching this month. */}
        <Button
          label="Later month"
          class={monthsBack.value === 0 ? 'wall' : ''}
          onClick={() => {
            monthsBack.value = Math.max(0, monthsBack.value - 1);
          }}
        >
          ›
        </Button>
      </div>
      <div class="calendar">
        {WEEK.map((day) => (
          <small key={day} class="muted" aria-hidden="true">
            {written(day, { weekday: 'short' })}
          </small>
        ))}
        {days.map((day) => (
          <Day key={day} mode={mode.value} day={day} today={dayOf(now)} result={results.get(day)} />
        ))}
      </div>
      <small class="muted">
        Only your first try, begun on the day, counts: ✓ won or ✕ lost, with its{' '}
        {latest && latest[1].score === undefined ? 'turns' : 'score'}. Pick any past day to practise it.
      </small>
      {latest && (
        <Button icon="share" onClick={() => shareDailyResult(session, ...latest)}>
          {shareVerb()} result of {written(latest[0], { day: 'numeric', month: 'short' })}
        </Button>
      )}
    </div>
  );
}
