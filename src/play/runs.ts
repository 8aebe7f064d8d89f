import { potionHealing } from '../core/rules/round.ts';
import { storiesOf } from '../core/view/stories.ts';
import { heroOnTurn } from '../core/view/view.ts';
import { crownsWon } from './crowns.ts';
import type { Match } from './match.ts';

/** More than the health that a curse usually costs would score. */
export const CROWN_POINTS = 400;
const POINTS = { pits: 10, floors: 100, health: 5, ropes: 50, crowns: CROWN_POINTS };
/** Each rank adds this share of the rest. */
const RANK_BONUS = 0.2;

export interface ScorePart {
  readonly of: keyof typeof POINTS | 'rank';
  readonly amount: number;
  readonly points: number;
}

/** As it stands. Health, ropes and crowns count once the run is won. Empty outside a run. */
export function scoreParts({ view, settings }: Match): ScorePart[] {
  if (!view.run) return [];
  const won = view.ending?.status === 'won';
  const { health, maxHealth, potions, ropes } = heroOnTurn(view);
  const amounts = {
    pits: storiesOf(view).reduce((sum, { charted }) => sum + charted, 0),
    floors: view.run.stories.length + Number(won),
    // Potions count as drunk, or the best score would need them gulped before the last blow.
    health: won ? Math.min(maxHealth, health + potions * potionHealing({ health: 0, maxHealth })) : 0,
    ropes: won ? ropes : 0,
    crowns: crownsWon(view).length,
  };
  const parts = (Object.keys(POINTS) as (keyof typeof POINTS)[]).map((of) => ({
    of,
    amount: amounts[of],
    points: amounts[of] * POINTS[of],
  }));
  const { rank = 0 } = settings;
  return [...parts, { of: 'rank', amount: rank, points: Math.round(totalOf(parts) * rank * RANK_BONUS) }];
}

function totalOf(parts: readonly ScorePart[]): number {
  return parts.reduce((sum, { points }) => sum + points, 0);
}

export function scoreOf(match: Match): number | null {
  return match.view.run && totalOf(scoreParts(match));
}

/** A trial that was solved with no slip and no hint. */
export function isPerfect({ view, hints }: Match): boolean {
  return view.ending?.outcome === 'solved' && view.floor?.slips.length === 0 && hints === 0;
}
