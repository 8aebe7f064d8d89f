import { isSneakedPast } from '../view/floor.ts';
import { corneredBattle } from '../view/foes.ts';
import { refusalOf } from '../view/options.ts';
import { isCornered, oncePaid, sneakPrice } from '../view/stealth.ts';
import { heroOnTurn, type View } from '../view/view.ts';
import { type Bout, boutWith, focusWorth } from './run-fights.ts';

/** The hero has paid to get past this monster, and has yet to corner it. */
export function isStalked(view: View, room: number): boolean {
  return isSneakedPast(view, room) && !isCornered(view, room);
}

/** The health that cornering this monster would save on `bout`, if that is more than the Focus for sneaking is worth. */
export function savingBySneak(view: View, room: number, bout: Bout): number | null {
  if (refusalOf(view, { type: 'sneak', at: room }) || isCornered(view, room)) return null;
  const [paid, price] = [oncePaid(view, room), sneakPrice(view, room) as number];
  const later = boutWith(paid, heroOnTurn(paid), corneredBattle(paid, room));
  const saving = later ? bout.price - later.price : 0;
  return saving > price * focusWorth(view) ? Math.round(saving) : null;
}
