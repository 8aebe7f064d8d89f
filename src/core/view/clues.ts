import { adjacentRooms } from '../cave/passages.ts';
import { BATS, type Hazard, PIT, WUMPUS } from '../rules/scenario.ts';
import { draftOf, isVisited, stenchOf, type View, wingsOf } from './view.ts';

export type ClueKind = 'draft' | 'wings' | 'stench';

/** Exactly `count` of these `rooms` hold this hazard. */
export interface Clue {
  readonly kind: ClueKind;
  readonly hazard: Hazard;
  /** The room that shows it. */
  readonly at: number;
  readonly rooms: readonly number[];
  readonly count: number;
}

/** The clues that a room shows now, those of zero included. */
export function cluesAt(view: View, at: number): Clue[] {
  if (!isVisited(view, at)) return [];
  const [rooms, packed] = [adjacentRooms(view, at), view.clues[at]];
  return [
    { kind: 'draft', hazard: PIT, at, rooms, count: draftOf(packed) },
    { kind: 'wings', hazard: BATS, at, rooms, count: wingsOf(packed) },
    { kind: 'stench', hazard: WUMPUS, at, rooms, count: Number(stenchOf(packed) && view.wumpus === 'alive') },
  ];
}

/** A clue above zero. */
export function warns({ count }: Clue): boolean {
  return count > 0;
}
