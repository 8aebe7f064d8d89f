import type { Crown } from '../core/rules/scenario.ts';
import { crownsLeft, crownsWorn } from '../core/view/crowns.ts';
import { battleAt } from '../core/view/foes.ts';
import { type FloorView, foeAt, type View } from '../core/view/view.ts';
import { type CrownOffer, crownsWon, hasPrizesLeft, isWin } from '../play/crowns.ts';
import { CROWN_POINTS } from '../play/runs.ts';
import { printable } from '../settings/quote.ts';
import { changesBetween } from './edges.ts';
import { tellDragonMargin } from './fights.ts';
import { count, listed } from './words.ts';

export const HOARD_RULE = `Each crown that you wear as the dragon falls scores ${CROWN_POINTS}. It helps you from the moment you take it, but strengthens the dragon, and cannot be given back.`;
export const PRIZES_UNCOUNTED = 'Prizes still to win are not counted.';
export const HOARD_AHEAD = 'Spare health will win crowns.';

export function tellCrown({ boon, curse }: Crown): string {
  return `${printable(boon.text)} ${printable(curse.text)}`;
}

export function tellCrowning(crown: Crown): string {
  return `You take the ${printable(crown.boon.name)}. ${tellCrown(crown)}`;
}

/** What wearing it makes of the dragon's forecast. */
export function tellCrownForecast({ margin, bestMargin }: CrownOffer): string {
  const best = bestMargin === null ? '' : ` With every pit and brazier: ${tellDragonMargin(bestMargin, true)}.`;
  return `Wearing it now: ${tellDragonMargin(margin, true)}.${best}`;
}

export function tellRashCrown(view: View, { crown, margin, bestMargin }: CrownOffer): string {
  const even = bestMargin === null ? '' : ', even with every pit and brazier';
  const best = bestMargin ?? margin;
  const shortfall =
    best === null ? 'could not hurt the dragon' : `would be ${tellDragonMargin(best)} against the dragon`;
  const hope = hasPrizesLeft(view)
    ? 'The lair’s prizes must make that up, since'
    : 'No prize is left to make that up, and';
  return `Wearing the ${printable(crown.boon.name)} you ${shortfall}${even}. ${hope} a crown cannot be given back.`;
}

export function tellCrownLeft({ crown, margin }: CrownOffer): string {
  return `You could wear the ${printable(crown.boon.name)} for ${CROWN_POINTS} points and still win, with ${tellDragonMargin(margin, true)}.`;
}

/** How far off `nextCrown` is. */
export function tellNextCrown(next: CrownOffer | undefined): string {
  if (!next) return 'You wear every crown';
  if (isWin(next.margin)) return 'You can win with one more crown';
  return `Next crown: ${next.margin === null ? 'out of reach' : tellDragonMargin(next.margin)}`;
}

/** The same in two words, to stand under the crowns' pictures. */
export function labelNextCrown(next: CrownOffer | undefined): string {
  if (!next) return 'All worn';
  if (isWin(next.margin)) return 'In reach';
  return next.margin === null ? 'Far off' : `${1 - next.margin} short`;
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
