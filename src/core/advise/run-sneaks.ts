import type { Foe } from '../rules/scenario.ts';
import { isSneakedPast } from '../view/floor.ts';
import { corneredBattle } from '../view/foes.ts';
import { refusalOf } from '../view/options.ts';
import { isCornered, oncePaid, sneakPrice } from '../view/stealth.ts';
import { foeAt, heroOnTurn, type View } from '../view/view.ts';
import { type Bout, boutWith, focusWorth, prizeWorth } from './run-fights.ts';

/** The hero has paid to get past this monster, and has yet to corner it. */
export function isStalked(view: View, room: number): boolean {
  return isSneakedPast(view, room) && !isCornered(view, room);
}

/** Never past both of a pair: only one would yield, and which would hang on the order of the proven moves. */
export function mayAdviseSneak(view: View, at: number): boolean {
  const isPaired = (room: number): boolean => foeAt(view, room)?.role === 'paired';
  return !refusalOf(view, { type: 'sneak', at }) && !(isPaired(at) && view.floor?.sneaked.some(isPaired));
}

/** The health that sneaking and cornering would gain over `bout`, if that is more than the Focus is worth. */
export function savingBySneak(view: View, room: number, bout: Bout): number | null {
  if (!mayAdviseSneak(view, room)) return null;
  const saving = bout.price - priceOnceCornered(view, room);
  return saving > (sneakPrice(view, room) as number) * focusWorth(view) ? Math.round(saving) : null;
}

/** In health: the fight that is left, or what is lost by taking a ransom for a prize. */
function priceOnceCornered(view: View, room: number): number {
  const [{ prize, ransom }, hero] = [foeAt(view, room) as Foe, heroOnTurn(view)];
  if (ransom) return prizeWorth(hero, prize) - prizeWorth(hero, ransom);
  if (isCornered(view, room)) return Infinity;
  const paid = oncePaid(view, room);
  return boutWith(paid, heroOnTurn(paid), corneredBattle(paid, room))?.price ?? Infinity;
}
