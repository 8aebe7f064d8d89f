import { edgesOf, type Power } from '../rules/powers.ts';
import { crownsWorn } from './crowns.ts';
import { pitsLeft } from './floor.ts';
import { isSentrySpared } from './sentries.ts';
import { type Hero, heroOnTurn, type View } from './view.ts';

// What a floor's omen, and the boons of its crowns, do outside its battles.

/** What a charted pit gives where no omen says otherwise. */
export const PIT_FOCUS = 1;

export interface Gain {
  readonly focus: number;
  readonly health: number;
}

/** As a list, which is empty where the floor has none. */
export function omensOf({ floor }: View): Power[] {
  return floor?.omen ? [floor.omen] : [];
}

export function boonsOf(view: View): Power[] {
  return crownsWorn(view).map(({ boon }) => boon);
}

/** All that holds for the hero on this floor, outside the battle with the final foe. */
export function powersOnFloor(view: View): Power[] {
  return [...heroOnTurn(view).charms, ...omensOf(view), ...boonsOf(view)];
}

/** What each pit charted on this floor of a run offers. */
export function pitWorth(view: View): Gain {
  return pitWorthUnder([...omensOf(view), ...boonsOf(view)]);
}

export function pitWorthUnder(powers: readonly Power[]): Gain {
  const edges = edgesOf(powers);
  return { focus: Math.max(0, PIT_FOCUS + edges['pit-focus']), health: edges['pit-heal'] };
}

/** As much of that as the hero could take, for so many pits. */
export function chartGain(view: View, pits = 1): Gain {
  const [{ focus, health }, hero] = [pitWorth(view), heroOnTurn(view)];
  return { focus: pits * focus, health: Math.min(pits * health, hero.maxHealth - hero.health) };
}

/** What the stairs would take of this much Focus. */
export function stairsToll(view: View, focus = heroOnTurn(view).focus): number {
  const { carry } = edgesOf(omensOf(view));
  return carry > 0 ? Math.max(0, focus - carry) : 0;
}

export function floorFocus({ run }: View): number {
  return run?.floorFocus ?? 0;
}

/** The Focus that the hero would arrive with on leaving now. */
export function focusBelow(view: View): number {
  const { focus, charms } = heroOnTurn(view);
  return focus - stairsToll(view) + floorFocus(view) + (isSentrySpared(view) ? edgesOf(charms).mercy : 0);
}

/** The hero, were every pit charted, here and below. The floors below count as having no omen. */
export function fullyCharted(view: View): Hero {
  const [hero, gain] = [heroOnTurn(view), chartGain(view, pitsLeft(view))];
  const below =
    view.run?.pits.slice(view.floor?.number).reduce((sum, pits) => sum + pits * PIT_FOCUS + floorFocus(view), 0) ?? 0;
  const focus = hero.focus + gain.focus;
  return { ...hero, health: hero.health + gain.health, focus: focus - stairsToll(view, focus) + below };
}
