import type { Power } from '../core/rules/powers.ts';
import { foeRooms } from '../core/view/floor.ts';
import { foeAt, heroOnTurn, type View } from '../core/view/view.ts';
import { dragonMargin, fightAt } from './fights.ts';

/** What an offer would do for the hero as things stand, in health. It leaves out the floors between. */
export interface Saving {
  /** Off the costs that this floor's monsters wear, which are with Hit and Guard alone. */
  readonly onFloor: number;
  /** On the dragon's forecast. */
  readonly onDragon: number;
}

/** Nothing can be said of a fight that no health would win. */
function less(from: number | null | undefined, taken: number | null | undefined): number {
  return typeof from === 'number' && typeof taken === 'number' ? from - taken : 0;
}

/** The monster in the room `wornAt` must fall before its charm is had, so its own fight does not count. */
export function charmSaving(view: View, charm: Power, wornAt?: number): Saving {
  const hero = heroOnTurn(view);
  const charmed = { ...view, heroes: view.heroes.with(view.player, { ...hero, charms: [...hero.charms, charm] }) };
  const savings = foeRooms(view)
    .filter((room) => room !== wornAt && !foeAt(view, room)?.victory)
    .map((room) => ({
      // Only one of a pair is fought, and only one monster of a floor is shoved.
      isOneOf: foeAt(view, room)?.role === 'paired' || charm.effects.some(({ hook }) => hook === 'shove'),
      saved: less(fightAt(view, room)?.damage, fightAt(charmed, room)?.damage),
    }));
  const best = Math.max(0, ...savings.map(({ isOneOf, saved }) => (isOneOf ? saved : 0)));
  return {
    onFloor: savings.reduce((sum, { isOneOf, saved }) => sum + (isOneOf ? 0 : saved), best),
    onDragon: less(dragonMargin(charmed), dragonMargin(view)),
  };
}

export function isInLair(view: View): boolean {
  return view.floor !== null && view.floor.number === view.run?.pits.length;
}

/** Above the lair Focus has other fights to be spent on, so the forecast would not tell its worth. */
export function focusSaving(view: View, focus: number): Saving {
  return { onFloor: 0, onDragon: isInLair(view) ? less(dragonMargin(view, focus), dragonMargin(view)) : 0 };
}
