import type { JSX } from 'preact';
import { MODE_IDS, modeOf } from '../../../modes/modes.ts';
import { outcomeTitle } from '../../../text/endings.ts';
import { count } from '../../../text/words.ts';
import { copyDailyResult } from '../../play/sharing.ts';
import type { GameResult } from '../../storage/rows.ts';
import { Button } from '../parts/Button.tsx';
import { useSession } from '../parts/session.ts';

const LATEST_SHOWN = 30;

function Table({ title, heads, rows }: { title: string; heads: string[]; rows: (string | number)[][] }): JSX.Element {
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

function tally(games: readonly GameResult[]): (string | number)[][] {
  const ordered = games.toSorted(
    (a, b) =>
      MODE_IDS.indexOf(a.mode) - MODE_IDS.indexOf(b.mode) || a.level.localeCompare(b.level, 'en', { numeric: true }),
  );
  const levels = new Map(ordered.map((result) => [`${result.mode} ${result.level}`, result]));
  return [...levels.values()].map((sample) => {
    const played = games.filter(({ mode, level }) => mode === sample.mode && level === sample.level);
    const won = played.filter(({ status }) => status === 'won');
    const unaided = won.filter(({ assisted }) => !assisted);
    const fewest = unaided.length > 0 ? Math.min(...unaided.map(({ turns }) => turns)) : '–';
    return [gameOf(sample), played.length, unaided.length, won.length - unaided.length, fewest];
  });
}

function remarksOn({ assisted, daily }: GameResult): string {
  return [daily && (daily.practice ? 'daily, practice' : 'daily'), assisted && 'assisted'].filter(Boolean).join(', ');
}

export function Records(): JSX.Element {
  const session = useSession();
  const all = session.results.byGame.value;
  const lastDaily = [...session.results.byDay.value].at(-1);
  if (all.length === 0) return <p class="muted">Finish a game, and its result is kept here.</p>;
  const latest = all.slice(-LATEST_SHOWN).reverse();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="dialog-body scrolls" tabIndex={0} aria-label="Results">
      {lastDaily && (
        <Button icon="daily" onClick={() => copyDailyResult(session, ...lastDaily)}>
          Copy daily result <small>Streak: {count(session.results.streak(session.platform.clock.date()), 'day')}</small>
        </Button>
      )}
      <Table
        title="By mode and difficulty"
        heads={['Game', 'Played', 'Won', 'Won assisted', 'Fewest turns']}
        rows={tally(all)}
      />
      <Table
        title="Latest games"
        heads={['Game', 'Result', 'Turns', 'Remarks']}
        rows={latest.map((result) => [
          gameOf(result),
          `${result.status}: ${'title' in result ? result.title : outcomeTitle(result.outcome)}`,
          result.turns,
          remarksOn(result),
        ])}
      />
    </section>
  );
}
