import type { Crown } from '../core/rules/scenario.ts';
import { crownsLeft, crownsWorn } from '../core/view/crowns.ts';
import { battleAt } from '../core/view/foes.ts';
import { type FloorView, foeAt, type View } from '../core/view/view.ts';
import {
  type CrownOffer,
  type CrownStanding,
  crownChances,
  crownsWon,
  hasPrizesLeft,
  hoardState,
  standingOf,
} from '../play/crowns.ts';
import { CROWN_POINTS } from '../play/runs.ts';
import { printable } from '../settings/quote.ts';
import { changesBetween } from './edges.ts';
import { tellDragonMargin } from './fights.ts';
import { REFUSALS } from './refusals.ts';
import { count, listed } from './words.ts';

export const HOARD_ARRIVAL =
  'Each brazier that you light lets you take one crown, then and there. A slip in the lair seals the hoard.';
export const CROWN_RULE = `A crown helps you at once and scores ${CROWN_POINTS} if you win, but it strengthens the dragon and cannot be given back.`;
export const HOARD_RULE = `${HOARD_ARRIVAL} ${CROWN_RULE}`;
export const PRIZES_UNCOUNTED = 'The prizes count before what their fights cost.';
export const HOARD_AHEAD = 'Spare health will win crowns.';

export function tellCrown({ boon, curse }: Crown): string {
  return `${printable(boon.text)} ${printable(curse.text)}`;
}

export function tellCrowning(crown: Crown): string {
  return `You take the ${printable(crown.boon.name)}. ${tellCrown(crown)}`;
}

export const STANDINGS: Record<CrownStanding, string> = {
  worn: 'Worn',
  safe: 'Safe',
  likely: 'Likely',
  gamble: 'A gamble',
  rash: 'Rash',
};

export function tellHoardState(view: View): string {
  const isByBraziers = view.floor?.crownsAtBraziers;
  switch (hoardState(view)) {
    case 'open':
      return isByBraziers
        ? 'Take one crown now, or none. Your next move, unless it is a drink, passes this chance up.'
        : 'You can take crowns at any time before the fight.';
    case 'shut':
      return isByBraziers
        ? `You can take a crown as you light the next brazier: ${count(crownChances(view), 'chance')} left.`
        : 'No crown can be taken in battle.';
    case 'sealed':
      return REFUSALS['hoard-sealed'];
    case 'spent':
      return 'The hoard is spent: no brazier is left to open it.';
    case 'emptied':
      return 'You wear every crown.';
  }
}

export interface CrownForecast {
  readonly when: string;
  readonly margin: number | null;
}

function plainForecast(offer: CrownOffer): CrownForecast {
  const best = offer.bestMargin;
  return best === null ? { when: 'Now', margin: offer.margin } : { when: 'With every pit and brazier', margin: best };
}

/** The dragon's forecast with this crown: with no more fights, and then with any prizes that are left. */
export function crownForecasts(offer: CrownOffer): CrownForecast[] {
  const [plain, margin] = [plainForecast(offer), offer.richestMargin];
  const when = plain.when === 'Now' ? 'With every prize' : 'With every prize too';
  return margin === null ? [plain] : [plain, { when, margin }];
}

function tellForecast({ when, margin }: CrownForecast): string {
  return `${when}: ${tellDragonMargin(margin, true)}`;
}

export function tellCrownForecast(offer: CrownOffer): string {
  return `${[STANDINGS[standingOf(offer)], ...crownForecasts(offer).map(tellForecast)].join('. ')}.`;
}

export function tellRashCrown(view: View, { crown, margin, bestMargin, richestMargin }: CrownOffer): string {
  const gains = [...(bestMargin === null ? [] : ['pit', 'brazier']), ...(richestMargin === null ? [] : ['prize'])];
  const even = gains.length > 0 ? `, even with every ${listed(gains)}` : '';
  const best = richestMargin ?? bestMargin ?? margin;
  const shortfall =
    best === null ? 'could not hurt the dragon' : `would be ${tellDragonMargin(best)} against the dragon`;
  const end = hasPrizesLeft(view) ? 'A crown' : 'No prize is left to make that up, and a crown';
  return `Wearing the ${printable(crown.boon.name)} you ${shortfall}${even}. ${end} cannot be given back.`;
}

/** How `nextCrown` stands. */
export function tellNextCrown(next: CrownOffer): string {
  const { when, margin } = plainForecast(next);
  return `Next crown, ${when.toLowerCase()}: ${tellDragonMargin(margin, true)}`;
}

/** `2 of 3 crowns` */
export function tellCrownCount(view: View, crowns = crownsWorn(view)): string {
  return `${crowns.length} of ${count(view.run?.crowns ?? 0, 'crown')}`;
}

function namesOf(crowns: readonly Crown[]): string {
  return listed(crowns.map(({ boon }) => `the ${printable(boon.name)}`));
}

/** For a run that ended in the lair. */
export function tellCrownsWon(view: View): { title: string; detail: string } {
  const [worn, left] = [crownsWorn(view), crownsLeft(view)];
  const title = tellCrownCount(view, crownsWon(view));
  if (view.ending?.status !== 'won') {
    return { title, detail: worn.length > 0 ? `You lose ${namesOf(worn)}.` : 'The dragon keeps its hoard.' };
  }
  if (left.length === 0) return { title, detail: 'The whole hoard is yours.' };
  return { title, detail: `You left ${count(left.length * CROWN_POINTS, 'point')} in the hoard.` };
}

/** A sentence for each worn crown that bears on a living foe: the dragon's curses, or what a boon makes of a monster. */
export function tellCrownsOn(view: View, room: number): string[] {
  const worn = crownsWorn(view);
  if (foeAt(view, room)?.victory) return worn.map(({ curse }) => `${printable(curse.name)}: ${printable(curse.text)}`);
  return worn.flatMap((crown) => {
    const floor = { ...(view.floor as FloorView), crowns: worn.filter((other) => other !== crown) };
    const changes = changesBetween(battleAt(view, room), battleAt({ ...view, floor }, room));
    return changes.length > 0 ? `${printable(crown.boon.name)}: ${listed(changes)}.` : [];
  });
}
