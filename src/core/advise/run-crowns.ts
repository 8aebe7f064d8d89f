import type { Crown } from '../rules/scenario.ts';
import { crownsLeft, wearing } from '../view/crowns.ts';
import { finalBattle } from '../view/foes.ts';
import { heroOnTurn, type View } from '../view/view.ts';
import { marginOver } from './needs.ts';

export interface SafeCrown {
  readonly crown: Crown;
  /** The hero's margin over the final foe once it is worn. */
  readonly margin: number;
}

/** Of the crowns with which the final foe could still be beaten now, the one that leaves the most to spare. */
export function safestCrown(view: View): SafeCrown | undefined {
  const hero = heroOnTurn(view);
  const weighed = crownsLeft(view).map((crown) => {
    const battle = finalBattle(wearing(view, [crown]));
    return { crown, margin: (battle && marginOver(hero, battle, hero.potions)) ?? 0 };
  });
  return weighed.filter(({ margin }) => margin > 0).sort((one, other) => other.margin - one.margin)[0];
}
