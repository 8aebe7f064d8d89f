import { adjacentRooms } from '../cave/passages.ts';
import { isCharted, isHidden, isShownSafe, roomsOf } from '../view/floor.ts';
import { ENTERED, type FloorView, type View } from '../view/view.ts';

/** The rooms that the start leads to, through no charted pit and not through `without`. */
function spread(view: View, without?: number): Set<number> {
  const rooms = new Set([(view.floor as FloorView).start]);
  for (const room of rooms) {
    for (const next of adjacentRooms(view, room)) if (next !== without && !isCharted(view, next)) rooms.add(next);
  }
  return rooms;
}

/** What follows for the hidden rooms just because a floor's safe rooms are connected. No floor needs this, so no hint uses it. */
export interface Connection {
  /** Charted pits cut these off. */
  readonly pits: readonly number[];
  /** The view, were each room that is the only way to a safe room shown to be safe too. */
  readonly view: View;
}

export function readConnection(view: View, isProvenSafe: (room: number) => boolean): Connection {
  const rooms = roomsOf(view);
  const hidden = rooms.filter((room) => isHidden(view, room));
  const [open, safe] = [spread(view), rooms.filter((room) => isShownSafe(view, room) || isProvenSafe(room))];
  const ways = hidden.filter((room) => {
    const round = spread(view, room);
    return safe.some((other) => other !== room && !round.has(other));
  });
  const known = view.known.map((flags, room) => (ways.includes(room) ? flags | ENTERED : flags));
  return {
    pits: hidden.filter((room) => !open.has(room)),
    view: { ...view, known, sightings: [...view.sightings, ...ways] },
  };
}
