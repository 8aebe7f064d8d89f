import { STAGES } from '../content/descent.ts';
import { storiesOf } from '../core/view/stories.ts';
import type { FloorStory } from '../core/view/view.ts';
import { crownsWon } from '../play/crowns.ts';
import type { Match } from '../play/match.ts';
import { scoreOf } from '../play/runs.ts';
import { printable } from '../settings/quote.ts';
import { count } from './words.ts';

// Results to pass on. They name no room, biome, monster or charm, since the reader may yet play the same game.

const SQUARES = 5;

interface DailyResult {
  readonly status: string;
  readonly turns: number;
  readonly assisted: boolean;
  readonly score?: number;
  readonly floor?: number;
  readonly crowns?: number;
}

function tellScore(score: number, assisted: boolean): string {
  return `Score ${score}${assisted ? ', assisted' : ''}`;
}

export function tellDailyResult(day: string, result: DailyResult, streak: number): string[] {
  const { status, turns, assisted, score, floor = 1, crowns = 0 } = result;
  const won = status === 'won';
  const flame = `🔥 Streak: ${streak}`;
  if (score === undefined) {
    const ending = `${won ? '🐉 Won' : '💀 Lost'} in ${count(turns, 'turn')}${assisted ? ', assisted' : ''}`;
    return [`Wyrmhollow daily ${day}`, ending, flame];
  }
  const floors = `${'🟩'.repeat(floor - 1)}${won ? '🐉' : '💀'}${'⬛'.repeat(Math.max(0, STAGES.length - floor))}`;
  return [`Wyrmhollow daily Descent ${day}`, `${floors}${'👑'.repeat(crowns)} ${tellScore(score, assisted)}`, flame];
}

/** The squares are the share of its pits that were charted, and a brain is a sentry outwitted. */
function drawFloor({ pits, charted, slips, beaten, outwitted }: FloorStory): string {
  const filled = Math.floor((SQUARES * charted) / pits);
  return `${'🟨'.repeat(filled)}${'⬛'.repeat(SQUARES - filled)} ⚔️${beaten.length}${outwitted ? ' 🧠' : ''}${slips > 0 ? ` ${'💥'.repeat(slips)}` : ''}`;
}

export function tellRunResult(
  match: Match,
  daily: { readonly day: string; readonly practice: boolean } | null,
): string[] {
  const { view, settings, assisted } = match;
  const title = daily ? `daily Descent ${daily.day}${daily.practice ? ' (practice)' : ''}` : 'Descent';
  return [
    `Wyrmhollow ${title} · ${printable(view.heroes[0].name)}, rank ${settings.rank ?? 0}`,
    ...storiesOf(view).map(drawFloor),
    `${view.ending?.status === 'won' ? '🐉' : '💀'}${'👑'.repeat(crownsWon(view).length)} ${tellScore(scoreOf(match) ?? 0, assisted)}`,
  ];
}
