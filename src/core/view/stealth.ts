import { edgesOf } from '../rules/powers.ts';
import { foeRooms, guardedClues, isSneakedPast } from './floor.ts';
import { powersOnFloor } from './omens.ts';
import { watchedRooms } from './sentries.ts';
import { foeAt, heroOnTurn, type View } from './view.ts';

/** The monster has a clue, which counts no hidden room. */
export function isSurrounded(view: View, room: number): boolean {
  return guardedClues(view, room).length > 0 && watchedRooms(view, room).length === 0;
}

/** It fights with half its health. */
export function isCornered(view: View, room: number): boolean {
  return foeAt(view, room)?.wariness !== undefined && isSurrounded(view, room);
}

export function corneredRooms(view: View): number[] {
  return foeRooms(view).filter((room) => isCornered(view, room));
}

/** In Focus. Null for a room with no monster that can be sneaked past. */
export function sneakPrice(view: View, room: number): number | null {
  const wariness = foeAt(view, room)?.wariness;
  if (wariness === undefined) return null;
  return Math.max(0, wariness - edgesOf(powersOnFloor(view)).stealth);
}

/** The view with this monster's price paid, as far as the hero can, since charms and omens may count the Focus held. */
export function oncePaid(view: View, room: number): View {
  const hero = heroOnTurn(view);
  const price = isSneakedPast(view, room) ? 0 : (sneakPrice(view, room) ?? 0);
  return { ...view, heroes: [{ ...hero, focus: Math.max(0, hero.focus - price) }] };
}
