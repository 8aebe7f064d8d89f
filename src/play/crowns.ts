import { prizeWorth } from '../core/advise/run-fights.ts';
import type { Crown, Foe, Prize } from '../core/rules/scenario.ts';
import { crownsLeft, crownsWorn, hoardOf, isHoardOpen, isHoardSealed, wearing } from '../core/view/crowns.ts';
import { foeRooms } from '../core/view/floor.ts';
import { braziersLit } from '../core/view/foes.ts';
import { foeAt, heroOnTurn, type View } from '../core/view/view.ts';
import { bestDragonMargin, dragonMargin, isWin } from './fights.ts';
import { lazy } from './lazy.ts';

export interface CrownOffer {
  readonly option: number;
  readonly crown: Crown;
  readonly isWorn: boolean;
  /** `dragonMargin`, with this crown and those already worn. */
  readonly margin: number | null;
  /** `bestDragonMargin`, likewise. */
  readonly bestMargin: number | null;
  /** The same with the prizes left too, before what their fights cost. Null where none is left. */
  readonly richestMargin: number | null;
}

/** Empty where there is no hoard. Each forecast is a search, so it waits until it is read. */
export function crownOffers(view: View): CrownOffer[] {
  return hoardOf(view).map((crown, option) => {
    const isWorn = crownsWorn(view).includes(crown);
    const crowned = isWorn ? view : wearing(view, [crown]);
    const margin = lazy(() => dragonMargin(crowned));
    const bestMargin = lazy(() => bestDragonMargin(crowned));
    const richestMargin = lazy(() => {
      const prizes = prizesLeft(view);
      return prizes.length > 0 ? bestDragonMargin(crowned, prizes) : null;
    });
    return {
      option,
      crown,
      isWorn,
      get margin() {
        return margin();
      },
      get bestMargin() {
        return bestMargin();
      },
      get richestMargin() {
        return richestMargin();
      },
    };
  });
}

/** Of a pair, only the one that the hints value more. */
function prizesLeft(view: View): Prize[] {
  const worth = (prize: Prize): number => prizeWorth(heroOnTurn(view), prize);
  const heldBy = (role: Foe['role']): Prize[] =>
    foeRooms(view).flatMap((room) => (foeAt(view, room)?.role === role && foeAt(view, room)?.prize) || []);
  return [
    ...heldBy(undefined),
    ...heldBy('paired')
      .sort((one, other) => worth(other) - worth(one))
      .slice(0, 1),
  ];
}

/** A crown counts only if the dragon falls. */
export function crownsWon(view: View): readonly Crown[] {
  return view.ending?.status === 'won' ? crownsWorn(view) : [];
}

/** Counts a sentry's stake too, which no forecast does. */
export function hasPrizesLeft(view: View): boolean {
  return foeRooms(view).some((room) => foeAt(view, room)?.prize ?? foeAt(view, room)?.stake);
}

/** The least that the win needs: nothing more, the pits and braziers, the prizes too, or more than all of them. */
export type CrownStanding = 'worn' | 'safe' | 'likely' | 'gamble' | 'rash';

export function standingOf(offer: CrownOffer): CrownStanding {
  if (offer.isWorn) return 'worn';
  if (isWin(offer.margin)) return 'safe';
  if (isWin(offer.bestMargin)) return 'likely';
  return isWin(offer.richestMargin) ? 'gamble' : 'rash';
}

/** Of the crowns not worn, the one with the best forecast once every pit is charted and brazier lit. */
export function nextCrown(offers: readonly CrownOffer[]): CrownOffer | undefined {
  return offers
    .filter(({ isWorn }) => !isWorn)
    .map((offer) => ({ offer, margin: offer.bestMargin ?? offer.margin ?? Number.MIN_SAFE_INTEGER }))
    .sort((one, other) => other.margin - one.margin)[0]?.offer;
}

/** A brazier has just opened the hoard, and the next move would shut it. */
export function isCrownOnOffer(view: View): boolean {
  return Boolean(view.floor?.crownsAtBraziers) && isHoardOpen(view);
}

/** How many more times a crown can be taken, counting any that is on offer. */
export function crownChances(view: View): number {
  const left = crownsLeft(view).length;
  if (left === 0 || view.ending || isHoardSealed(view)) return 0;
  if (!view.floor?.crownsAtBraziers) return left;
  return (view.run?.braziers ?? 0) - braziersLit(view) + Number(isHoardOpen(view));
}

export function canStillCrown(view: View): boolean {
  return crownChances(view) > 0;
}

/** It is `spent` with no brazier left to open it, and `emptied` with every crown worn. */
export type HoardState = 'open' | 'shut' | 'sealed' | 'spent' | 'emptied';

export function hoardState(view: View): HoardState {
  if (crownsLeft(view).length === 0) return 'emptied';
  if (isHoardSealed(view)) return 'sealed';
  if (isHoardOpen(view)) return 'open';
  return canStillCrown(view) ? 'shut' : 'spent';
}
