import type { Crown } from '../core/rules/scenario.ts';
import { crownsWorn, hoardOf, wearing } from '../core/view/crowns.ts';
import type { View } from '../core/view/view.ts';
import { bestDragonMargin, dragonMargin } from './fights.ts';

export interface CrownOffer {
  readonly option: number;
  readonly crown: Crown;
  readonly isWorn: boolean;
  /** `dragonMargin`, with this crown and those already worn. */
  readonly margin: number | null;
  /** `bestDragonMargin`, likewise. */
  readonly bestMargin: number | null;
}

/** Empty where there is no hoard. Each forecast is a search, so it waits until it is read. */
export function crownOffers(view: View): CrownOffer[] {
  return hoardOf(view).map((crown, option) => {
    const isWorn = crownsWorn(view).includes(crown);
    const crowned = isWorn ? view : wearing(view, [crown]);
    return {
      option,
      crown,
      isWorn,
      get margin() {
        return dragonMargin(crowned);
      },
      get bestMargin() {
        return bestDragonMargin(crowned);
      },
    };
  });
}
