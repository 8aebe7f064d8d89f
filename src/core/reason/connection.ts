import { adjacentRooms } from '../cave/passages.ts';
import { isCharted, isHidden, isJoined, isShownSafe, roomsOf } from '../view/floor.ts';
import type { FloorView, View } from '../view/view.ts';

/** The rooms that the start leads to, through no charted pit and not through `without`. */
function spread(view: View, without?: number): Set<number> {
  const rooms = new Set([(view.floor as FloorView).start]);
  for (const room of rooms) {
    for (const next of adjacentRooms(view, room)) if (next !== without && !isCharted(view, next)) rooms.add(next);
  }
  return rooms;
}

/**
 * The hidden rooms that can be settled now just because a floor's safe rooms are connected: those that charted pits cut
 * off, and those within reach that are the only way to a safe room. No floor needs this, so the hints do not use it.
 */
export function settledByConnection(view: View): number[] {
  const rooms = roomsOf(view);
  const [open, safe] = [spread(view), rooms.filter((room) => isShownSafe(view, room))];
  const isOnlyWay = (room: number): boolean => {
    const round = spread(view, room);
    return safe.some((other) => !round.has(other));
  };
  return rooms.filter((room) => isHidden(view, room) && (!open.has(room) || (isJoined(view, room) && isOnlyWay(room))));
}
