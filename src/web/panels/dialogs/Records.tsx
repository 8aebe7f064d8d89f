import type { JSX } from 'preact';
import { MODE_IDS, modeOf } from '../../../modes/modes.ts';
import { count } from '../../../text/words.ts';
import { copyDailyResult } from '../../play/sharing.ts';
import type { GameResult } from '../../storage/database.ts';
import { dailyResults, dailyStreak, results } from '../../storage/results.ts';
import { Button } from '../parts/Button.tsx';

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

const gameOf = ({ mode, level }: GameResult): string => `${modeOf({ mode: mode }).title}, ${level}`;

/** A game counts once, by its last ending. */
function tally(endings: readonly GameResult[]): (string | number)[][] {
  const all = [...new Map(endings.map((result) => [result.game, result])).values()];
  const ordered = all.toSorted(
    (a, b) =>
      MODE_IDS.indexOf(a.mode) - MODE_IDS.indexOf(b.mode) || a.level.localeCompare(b.level, 'en', { numeric: true }),
  );
  return [...new Set(ordered.map(gameOf))].map((game) => {
    const played = all.filter((result) => gameOf(result) === game);
    const won = played.filter(({ status }) => status === 'won');
    const unaided = won.filter(({ assisted }) => !assisted);
    const fewest = unaided.length > 0 ? Math.min(...unaided.map(({ turns }) => turns)) : '–';
    return [game, played.length, unaided.length, won.length - unaided.length, fewest];
  });
}

function remarksOn({ assisted, daily }: GameResult): string {
  return [daily && (daily.practice ? 'daily, practice' : 'daily'), assisted && 'assisted'].filter(Boolean).join(', ');
}

export function Records(): JSX.Element {
  const all = results.value;
  const lastDaily = [...dailyResults.value].at(-1);
  if (all.length === 0) return <p class="muted">Finish a game, and its result is kept here.</p>;
  const latest = all.slice(-LATEST_SHOWN).reverse();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="dialog-body scrolls" tabIndex={0} aria-label="Results">
      {lastDaily && (
        <Button icon="daily" onClick={() => copyDailyResult(...lastDaily)}>
          Copy daily result <small>Streak: {count(dailyStreak(), 'day')}</small>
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
          `${result.status}: ${result.title}`,
          result.turns,
          remarksOn(result),
        ])}
      />
    </section>
  );
}
