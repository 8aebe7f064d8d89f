import type { JSX } from 'preact';
import { MODE_IDS, modeOf } from '../../../modes/modes.ts';
import { dailyTitle } from '../../../play/daily.ts';
import { resultTitle } from '../../../text/endings.ts';
import { capitalised, count } from '../../../text/words.ts';
import { shareDailyResult, shareVerb } from '../../play/sharing.ts';
import { DAILY_CAVE } from '../../state/preferences.ts';
import type { Results } from '../../storage/results.ts';
import type { GameResult } from '../../storage/rows.ts';
import { Button } from '../parts/Button.tsx';
import { useSession } from '../parts/session.ts';

const LATEST_SHOWN = 30;

type Row = (string | number)[];

function Table({ title, heads, rows }: { title: string; heads: string[]; rows: Row[] }): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <table>
      <caption>{title}</caption>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, line) => (
          <tr key={line}>
            {row.map((cell, column) => (
              <td key={heads[column]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function gameOf(result: GameResult): string {
  const mode = modeOf(result);
  return `${mode.title}, ${mode.nameLevel(result.level)}`;
}

/** The games of each level, in the order of the menu. */
function byLevel(games: readonly GameResult[]): GameResult[][] {
  const ordered = games.toSorted(
    (a, b) =>
      MODE_IDS.indexOf(a.mode) - MODE_IDS.indexOf(b.mode) || a.level.localeCompare(b.level, 'en', { numeric: true }),
  );
  const levels = new Map(ordered.map((result) => [`${result.mode} ${result.level}`, result]));
  return [...levels.values()].map((sample) =>
    games.filter(({ mode, level }) => mode === sample.mode && level === sample.level),
  );
}

function wins(games: readonly GameResult[]): GameResult[] {
  return games.filter(({ status }) => status === 'won');
}

function caveRow(played: GameResult[]): Row {
  const won = wins(played);
  const unaided = won.filter(({ assisted }) => !assisted);
  const fewest = unaided.length > 0 ? Math.min(...unaided.map(({ turns }) => turns)) : '–';
  return [gameOf(played[0]), played.length, unaided.length, won.length - unaided.length, fewest];
}

function runRow(results: Results, played: GameResult[]): Row {
  const [{ mode, level }] = played;
  const winners = new Set(wins(played).map(({ hero = '' }) => capitalised(hero)));
  const best = results.bestScore(level)?.toLocaleString('en') ?? '–';
  const crowns = played.reduce((most, { crowns = 0 }) => Math.max(most, crowns), 0) || '–';
  return [
    modeOf({ mode }).nameLevel(level),
    played.length,
    wins(played).length,
    best,
    crowns,
    [...winners].join(', ') || '–',
  ];
}

function trialRow(results: Results, played: GameResult[]): Row {
  const [{ mode, level }] = played;
  const solved = wins(played);
  const fewest = solved.length > 0 ? Math.min(...solved.map(({ slips = 0 }) => slips)) : '–';
  return [modeOf({ mode }).nameLevel(level), solved.length, fewest, capitalised(results.standing(mode, level))];
}

function remarksOn({ assisted, daily, score, crowns, floor, perfect, slips, status }: GameResult): string {
  const remarks = [
    score !== undefined && count(score, 'point'),
    crowns && count(crowns, 'crown'),
    floor && status !== 'won' && `floor ${floor}`,
    perfect ? 'perfect' : slips && count(slips, 'slip'),
    daily && (daily.practice ? 'daily, practice' : 'daily'),
    assisted && 'assisted',
  ];
  return remarks.filter(Boolean).join(', ');
}

function LastDaily({ mode }: { mode: GameResult['mode'] }): JSX.Element | null {
  const session = useSession();
  const last = [...session.results.firstTries(mode)].at(-1);
  if (!last) return null;
  const streak = session.results.streak(session.platform.clock.date(), mode);
  return (
    <Button icon="daily" onClick={() => shareDailyResult(session, ...last)}>
      {shareVerb()} {mode === DAILY_CAVE ? 'daily' : dailyTitle(mode)} result{' '}
      <small>Streak: {count(streak, 'day')}</small>
    </Button>
  );
}

export function Records(): JSX.Element {
  const { results } = useSession();
  const all = results.byGame.value;
  if (all.length === 0) return <p class="muted">Finish a game, and its result is kept here.</p>;
  const levels = byLevel(all);
  const runs = levels.filter(([{ score }]) => score !== undefined);
  const trials = levels.filter(([{ slips }]) => slips !== undefined);
  const caves = levels.filter((level) => !runs.includes(level) && !trials.includes(level));
  const latest = all.slice(-LATEST_SHOWN).reverse();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="dialog-body scrolls" tabIndex={0} aria-label="Results">
      {MODE_IDS.map((mode) => (
        <LastDaily key={mode} mode={mode} />
      ))}
      <Table
        title="The Descent"
        heads={['Rank', 'Runs', 'Won', 'Best score', 'Most crowns', 'Won by']}
        rows={runs.map((played) => runRow(results, played))}
      />
      <Table
        title="By mode and difficulty"
        heads={['Game', 'Played', 'Won', 'Won assisted', 'Fewest turns']}
        rows={caves.map(caveRow)}
      />
      <Table
        title="Trials"
        heads={['Floor', 'Solved', 'Fewest slips', 'Best']}
        rows={trials.map((played) => trialRow(results, played))}
      />
      <Table
        title="Latest games"
        heads={['Game', 'Result', 'Turns', 'Remarks']}
        rows={latest.map((result) => [
          gameOf(result),
          `${result.status}: ${'title' in result ? result.title : resultTitle(result)}`,
          result.turns,
          remarksOn(result),
        ])}
      />
    </section>
  );
}
