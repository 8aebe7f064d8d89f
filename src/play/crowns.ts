import { prizeWorth } from '../core/advise/run-fights.ts';
import type { Crown, Foe, Prize } from '../core/rules/scenario.ts';
import { crownsWorn, hoardOf, wearing } from '../core/view/crowns.ts';
import { foeRooms } from '../core/view/floor.ts';
import { foeAt, heroOnTurn, type View } from '../core/view/view.ts';
import { bestDragonMargin, dragonMargin } from './fights.ts';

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
    let margin: number | null | undefined;
    return {
      option,
      crown,
      isWorn,
      get margin() {
        if (margin === undefined) margin = dragonMargin(crowned);
        return margin;
      },
      get bestMargin() {
        return bestDragonMargin(crowned);
      },
      get richestMargin() {
        const prizes = prizesLeft(view);
        return prizes.length > 0 ? bestDragonMargin(crowned, prizes) : null;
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

/** What the forecasts leave out. */
export function hasPrizesLeft(view: View): boolean {
  return foeRooms(view).some((room) => foeAt(view, room)?.prize ?? foeAt(view, room)?.stake);
}

export function isWin(margin: number | null): margin is number {
  return margin !== null && margin > 0;
}

/** A crown is a `gamble` if the win needs more pits and braziers, and `rash` if even all of them would not do. */
export type CrownStanding = 'worn' | 'safe' | 'gamble' | 'rash';

export function standingOf(offer: CrownOffer): CrownStanding {
  if (offer.isWorn) return 'worn';
  if (isWin(offer.margin)) return 'safe';
  return isWin(offer.bestMargin) ? 'gamble' : 'rash';
}

/** Of the crowns not worn, the one with the best forecast now. */
export function nextCrown(offers: readonly CrownOffer[]): CrownOffer | undefined {
  const worst = Number.MIN_SAFE_INTEGER;
  return offers
    .filter(({ isWorn }) => !isWorn)
    .sort((one, other) => (other.margin ?? worst) - (one.margin ?? worst))[0];
}
