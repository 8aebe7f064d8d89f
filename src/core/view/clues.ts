import type { Cave } from '../cave/grid.ts';
import { adjacentRooms } from '../cave/passages.ts';
import {
  roomsAround,
  roomsInColumn,
  roomsInCross,
  roomsInPool,
  roomsInRow,
  roomsWithinTwoMoves,
} from '../cave/scopes.ts';
import { BATS, type Hazard, PIT, WUMPUS } from '../rules/scenario.ts';
import { livingHazards, type View } from './view.ts';

/** Exactly `count` of these `rooms` hold this hazard. */
export interface Count {
  readonly hazard: Hazard;
  readonly rooms: readonly number[];
  readonly count: number;
}

/** A count that a room shows. */
export interface Clue extends Count {
  readonly kind: ClueKind;
  readonly at: number;
}

interface ClueRule {
  readonly hazard: Hazard;
  /** It must work both ways, so that the same function finds the clues that count a room: if A gives B, B gives A. */
  readonly rooms: (cave: Cave, room: number) => readonly number[];
  /** It is on show from the start, whatever its room holds. */
  readonly atOnce?: true;
}

const KINDS = {
  draft: { hazard: PIT, rooms: adjacentRooms },
  wings: { hazard: BATS, rooms: adjacentRooms },
  stench: { hazard: WUMPUS, rooms: adjacentRooms },
  glimmer: { hazard: PIT, rooms: roomsAround },
  'row-gale': { hazard: PIT, rooms: roomsInRow },
  'column-gale': { hazard: PIT, rooms: roomsInColumn },
  echo: { hazard: PIT, rooms: roomsInCross },
  reek: { hazard: WUMPUS, rooms: roomsWithinTwoMoves },
  // It belongs to the whole pool, and is kept at the pool's first room, which may be a pit.
  pool: { hazard: PIT, rooms: roomsInPool, atOnce: true },
  // A pit-fed monster's.
  hunger: { hazard: PIT, rooms: roomsAround, atOnce: true },
} as const satisfies Record<string, ClueRule>;

export type ClueKind = keyof typeof KINDS;
export const CLUE_KINDS: Record<ClueKind, ClueRule> = KINDS;

/** What every room shows, unless the scenario says otherwise. */
export const USUAL_CLUES: readonly ClueKind[] = ['draft', 'wings', 'stench'];

/** The clues of one kind that have been shown: for each cell, one more than the count, or 0 for no clue. */
export interface ClueLayer extends ClueRule {
  readonly kind: ClueKind;
  readonly shown: Uint8Array;
}

export function countsAdjacentRooms(kind: ClueKind): boolean {
  return CLUE_KINDS[kind].rooms === adjacentRooms;
}

/** The clues that a room shows now, those of zero included. A silent or unvisited room has none. */
export function cluesAt(view: View, at: number): Clue[] {
  const clues: Clue[] = [];
  let counted: readonly number[] = [];
  let last: ClueLayer | undefined;
  for (const layer of view.clues) {
    if (!layer.shown[at]) continue;
    // Most kinds count the same rooms, and finding those is most of the work.
    if (layer.rooms !== last?.rooms) counted = layer.rooms(view, at);
    last = layer;
    clues.push(readClue(view, layer, at, counted));
  }
  return clues;
}

/** The clues about some hazards, given as flags, that count a room. */
export function cluesCounting(view: View, room: number, hazards: number): Clue[] {
  const clues: Clue[] = [];
  for (const layer of view.clues) {
    if (!(layer.hazard & hazards)) continue;
    for (const at of layer.rooms(view, room)) if (layer.shown[at]) clues.push(readClue(view, layer, at));
  }
  return clues;
}

export function readClue(
  view: View,
  layer: ClueLayer,
  at: number,
  rooms: Count['rooms'] = layer.rooms(view, at),
): Clue {
  const { kind, hazard, shown } = layer;
  return { kind, hazard, at, rooms, count: hazard & livingHazards(view) ? shown[at] - 1 : 0 };
}

/** A clue above zero. */
export function warns({ count }: Count): boolean {
  return count > 0;
}

/** The rooms that show these clues, each once. */
export function roomsShowing(clues: readonly Clue[]): number[] {
  return [...new Set(clues.map(({ at }) => at))];
}
