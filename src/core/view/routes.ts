import { type Direction, EXITS, firstExit, opposite } from '../cave/grid.ts';
import { follow, headingOf, roomOf } from '../cave/passages.ts';
import { BATS } from '../rules/scenario.ts';
import { foeAt, VISITED, type View } from './view.ts';

export interface Route {
  readonly moves: readonly Direction[];
  /** The room that each move enters. */
  readonly rooms: readonly number[];
  readonly to: number;
}

/** For each room reached, one more than the heading that reached it. Reused, so a search costs only what it visits. */
const scratchLayers = new WeakMap<View, Uint8Array>();

/** A room that a hero can cross with nothing happening. */
export function isQuiet(view: View, room: number): boolean {
  return (view.known[room] & (VISITED | BATS)) === VISITED && !foeAt(view, room);
}

/**
 * The fewest moves to the nearest goal, crossing only visited rooms that `canCross` allows. Ties go to the earlier
 * direction, so the rest of a route is also the route from any room on it.
 */
export function findRoute(
  view: View,
  from: number,
  isGoal: (room: number) => boolean,
  canCross: (view: View, room: number) => boolean = isQuiet,
): Route | null {
  if (isGoal(from)) return { moves: [], rooms: [], to: from };
  const reachedBy = scratchLayers.get(view) ?? new Uint8Array(view.cells.length);
  scratchLayers.set(view, reachedBy);
  const queue = [from];
  reachedBy[from] = 1;
  let route: Route | null = null;

  for (let index = 0; index < queue.length && !route; index++) {
    const room = queue[index];
    if (index > 0 && !canCross(view, room)) continue;
    for (let exits = view.cells[room] & EXITS; exits && !route; exits &= exits - 1) {
      const arrival = follow(view, room, firstExit(exits));
      const next = roomOf(arrival);
      if (reachedBy[next]) continue;
      reachedBy[next] = headingOf(arrival) + 1;
      queue.push(next);
      if (isGoal(next)) route = retrace(view, reachedBy, from, next);
    }
  }
  for (const room of queue) reachedBy[room] = 0;
  return route;
}

function retrace(view: View, reachedBy: Uint8Array, from: number, to: number): Route {
  const moves: Direction[] = [];
  const rooms: number[] = [];
  for (let room = to; room !== from; ) {
    const back = follow(view, room, opposite((reachedBy[room] - 1) as Direction));
    moves.push(opposite(headingOf(back)));
    rooms.push(room);
    room = roomOf(back);
  }
  return { moves: moves.reverse(), rooms: rooms.reverse(), to };
}
