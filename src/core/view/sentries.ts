import { adjacentRooms } from '../cave/passages.ts';
import { foeRooms, guardedClues, isCharted, isHidden, isPassable, isSneakedPast, roomsOf } from './floor.ts';
import { foeAt, type View } from './view.ts';

/** The room of the living sentry that can be beaten or outwitted for its stake. */
export function sentryRoom(view: View): number | undefined {
  return foeRooms(view).find((room) => foeAt(view, room)?.stake);
}

/** The hidden rooms that a living monster's clue counts. A sentry is outwitted once it has none left. */
export function watchedRooms(view: View, room: number): number[] {
  const watched: number[] = [];
  for (const { rooms } of guardedClues(view, room))
    for (const near of rooms) if (isHidden(view, near) && !watched.includes(near)) watched.push(near);
  return watched;
}

/** One of those rooms could be entered only past another monster that still bars its room, or, unless `mayPassIt`, this one. */
export function isWatchBarred(view: View, room: number, mayPassIt = !foeAt(view, room)?.stake): boolean {
  const now = reachedPast(view, (at) => isSneakedPast(view, at) || (at === room && mayPassIt));
  // A room that only pits or the sentry shut off is a pit, and needs no way in.
  const later = reachedPast(view, (at) => !foeAt(view, at)?.stake);
  return watchedRooms(view, room).some((at) => later.has(at) && !now.has(at));
}

/** The rooms that a way might lead to, through no charted pit and only the monsters that `mayPass`. */
function reachedPast(view: View, mayPass: (room: number) => boolean): Set<number> {
  const reached = new Set(roomsOf(view).filter((at) => isPassable(view, at)));
  for (const at of reached) {
    for (const next of adjacentRooms(view, at))
      if (!isCharted(view, next) && (!foeAt(view, next) || mayPass(next))) reached.add(next);
  }
  return reached;
}

/** The rooms that stand between the hero and outwitting this floor's sentry. */
export function sentryWatch(view: View): number[] {
  const sentry = sentryRoom(view);
  return sentry === undefined ? [] : watchedRooms(view, sentry);
}

/** The floor has a sentry, and it was not beaten. */
export function isSentrySpared({ met, floor }: View): boolean {
  return [...met.values()].some((foe) => foe.role === 'sentry' && !floor?.beaten.includes(foe));
}

/** The rooms, less the sentry's if they are all that it still watches. Only the player may send it away. */
export function sparingSentry(view: View, rooms: readonly number[]): readonly number[] {
  const watched = sentryWatch(view);
  return watched.every((room) => rooms.includes(room)) ? rooms.filter((room) => !watched.includes(room)) : rooms;
}
