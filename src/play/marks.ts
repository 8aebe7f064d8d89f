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

/** The mark that follows a room's present one, or null to take it off. The likeliest comes first. */
export function nextMark(match: Match, room: number): Mark | null {
  const hazards = suspected(match, room);
  const dangers: Mark[] = hazards === BATS ? ['bats', 'deadly'] : hazards & BATS ? ['deadly', 'bats'] : ['deadly'];
  const order: Mark[] = [...dangers, 'doubtful', 'safe'];
  return order[order.indexOf(match.marks.get(room) as Mark) + 1] ?? null;
}

/** The hazards that the player has seen in a room or marked there. Deadly means a pit unless only the Wumpus fits. */
function placedIn(match: Match, room: number): number {
  const { view, marks } = match;
  const mark = isVisited(view, room) ? undefined : marks.get(room);
  if (mark !== 'deadly') return view.known[room] | (mark === 'bats' ? BATS : 0);
  return view.known[room] | ((suspected(match, room) & (PIT | WUMPUS)) === WUMPUS ? WUMPUS : PIT);
}

/** Whether the player's marks and visits account for a clue, so that it has nothing more to tell them. */
export function isSpent(match: Match, { hazard, rooms, count }: Clue, notes: NoteLevel): boolean {
  const holds = (room: number): boolean =>
    ((placedIn(match, room) | (shownNote(match, room, notes)?.certain ?? 0)) & hazard) !== 0;
  const isSettled = (room: number): boolean =>
    holds(room) || match.marks.get(room) === 'safe' || !(suspected(match, room) & hazard);
  return rooms.filter(holds).length === count && rooms.every(isSettled);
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
