import { BATS, PIT, WUMPUS } from '../core/rules/scenario.ts';
import type { Clue } from '../core/view/clues.ts';
import { isVisited } from '../core/view/view.ts';
import type { Mark, Match } from './match.ts';
import { type NoteLevel, shownNote } from './notes.ts';

/** The hazards that nothing plain rules out of a room. It gives away no deduction. */
function suspected(match: Match, room: number): number {
  const note = shownNote(match, room, 'plain');
  return note ? note.certain | note.maybe : 0;
}

/** The mark that follows a room's present one, or null to take it off. One that no longer fits gives way to the first. */
export function nextMark(match: Match, room: number): Mark | null {
  const hazards = suspected(match, room);
  const order: Mark[] = [];
  if (hazards !== BATS) order.push('deadly');
  if (hazards & BATS) order.push('bats');
  order.push('doubtful', 'safe');
  return order[order.indexOf(match.marks.get(room) as Mark) + 1] ?? null;
}

/** The hazards that the player has seen in a room or marked there. Deadly means a pit unless only the Wumpus fits. */
function placedIn(match: Match, room: number): number {
  const { view, marks } = match;
  const mark = isVisited(view, room) ? undefined : marks.get(room);
  if (mark !== 'deadly') return view.known[room] | (mark === 'bats' ? BATS : 0);
  return view.known[room] | ((suspected(match, room) & (PIT | WUMPUS)) === WUMPUS ? WUMPUS : PIT);
}

/** Spent once the player's marks and visits account for a clue, and exceeded if they place more than it counts. */
export type Standing = 'live' | 'spent' | 'exceeded';

export function standingOf(match: Match, { hazard, rooms, count }: Clue, notes: NoteLevel): Standing {
  const holds = (room: number): boolean =>
    ((placedIn(match, room) | (shownNote(match, room, notes)?.certain ?? 0)) & hazard) !== 0;
  const held = rooms.filter(holds);
  // A deadly mark does not say whether it means a pit or the Wumpus.
  const isMeant = (room: number): boolean =>
    hazard === BATS || (suspected(match, room) & (PIT | WUMPUS)) === hazard || (match.view.known[room] & hazard) !== 0;
  if (held.filter(isMeant).length > count) return 'exceeded';
  const open = rooms.filter(
    (room) => !holds(room) && match.marks.get(room) !== 'safe' && suspected(match, room) & hazard,
  );
  if (open.length === 0) return held.length === count ? 'spent' : 'live';
  // A room takes one mark, so bats over a pit hide under its flag.
  const areHidden = hazard === BATS && open.every((room) => match.marks.get(room) === 'deadly');
  return areHidden && [held.length, held.length + open.length].includes(count) ? 'spent' : 'live';
}

/** How many pits, and rooms with bats, are neither seen nor marked. Too many marks take it below zero. */
export function leftToMark(match: Match): { pits: number; bats: number } {
  const { view, marks } = match;
  const left = { pits: view.totals.pits, bats: view.totals.bats };
  for (const room of new Set([...marks.keys(), ...view.sightings.filter((seen) => view.known[seen] & (PIT | BATS))])) {
    const placed = placedIn(match, room);
    if (placed & PIT) left.pits--;
    if (placed & BATS) left.bats--;
  }
  return left;
}
