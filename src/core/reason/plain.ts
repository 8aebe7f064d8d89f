import type { Note } from '../advise/hint.ts';
import { type Direction, NOWHERE } from '../cave/grid.ts';
import { destination } from '../cave/passages.ts';
import { BATS, PIT, WUMPUS } from '../rules/scenario.ts';
import { draftOf, ENTERED, livingHazards, stenchOf, type View, wingsOf } from '../view/view.ts';

/** The hazards of which a visited room has a clue, as flags. */
export function sensedIn(view: View, room: number): number {
  const packed = view.clues[room];
  return (draftOf(packed) ? PIT : 0) | (wingsOf(packed) ? BATS : 0) | (stenchOf(packed) ? WUMPUS : 0);
}

/** The hazards that neither the plain step nor anything witnessed rules out. */
export function plainDangers(view: View, room: number): number {
  let dangers = livingHazards(view);
  if (view.known[room] & ENTERED) return view.known[room] & dangers;
  // Every known exit of an unvisited room was lit from a visited one.
  for (let dir = 0 as Direction; dir < 4 && dangers; dir++) {
    const next = destination(view, room, dir);
    if (next !== NOWHERE) dangers &= sensedIn(view, next);
  }
  return dangers & WUMPUS && view.misses.includes(room) ? dangers & ~WUMPUS : dangers;
}

export function plainNote(view: View, room: number): Note {
  const dangers = plainDangers(view, room);
  const certain = view.known[room] & dangers;
  return { certain, maybe: dangers & ~certain };
}
