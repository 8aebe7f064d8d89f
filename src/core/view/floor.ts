import { isRoom } from '../cave/grid.ts';
import { adjacentRooms } from '../cave/passages.ts';
import { PIT } from '../rules/scenario.ts';
import { CLUE_KINDS, type Clue, type Count, readClue } from './clues.ts';
import { ENTERED, type FloorView, foeAt, isVisited, livingHazards, type View } from './view.ts';

// What can be read off a floor at a glance, with no deduction.

export function roomsOf(view: View): number[] {
  const rooms: number[] = [];
  for (let cell = 0; cell < view.cells.length; cell++) if (isRoom(view, cell)) rooms.push(cell);
  return rooms;
}

export function isCharted(view: View, room: number): boolean {
  return (view.known[room] & PIT) !== 0;
}

/** Visited, carved, stood on by a thing, or shown to be safe by a slip or a shot. */
export function isShownSafe(view: View, room: number): boolean {
  return (view.known[room] & (ENTERED | livingHazards(view))) === ENTERED;
}

/** Nothing shown says what it holds. */
export function isHidden(view: View, room: number): boolean {
  return !(view.known[room] & ENTERED);
}

/** Visited, and with no monster in it. */
export function isFoothold(view: View, room: number): boolean {
  return isVisited(view, room) && !foeAt(view, room);
}

export function countFootholds(view: View): number {
  return roomsOf(view).filter((room) => isFoothold(view, room)).length;
}

/** Its monster lives, and no longer bars the way. */
export function isSneakedPast(view: View, room: number): boolean {
  return Boolean(view.floor?.sneaked.includes(room) && foeAt(view, room));
}

/** A room that others can be entered from. */
export function isPassable(view: View, room: number): boolean {
  return isFoothold(view, room) || isSneakedPast(view, room);
}

export function isJoined(view: View, room: number): boolean {
  return adjacentRooms(view, room).some((next) => isPassable(view, next));
}

export function chartedRooms(view: View): number[] {
  return roomsOf(view).filter((room) => isCharted(view, room));
}

export function pitsLeft(view: View): number {
  return view.totals.pits - chartedRooms(view).length;
}

/** Every clue now on show. */
export function shownClues(view: View): Clue[] {
  const clues: Clue[] = [];
  const { cells, clues: layers } = view;
  for (let room = 0; room < cells.length; room++) {
    for (const layer of layers) if (layer.shown[room]) clues.push(readClue(view, layer, room));
  }
  return clues;
}

/** It has nothing left to tell. */
export function isDimmed(view: View, { hazard, rooms }: Count): boolean {
  return !(hazard & livingHazards(view)) || rooms.every((room) => !isHidden(view, room));
}

/** The clues that a living monster hides: their kinds and rooms are shown, but not their counts. */
export function veiledClues(view: View, room: number): Omit<Clue, 'count'>[] {
  return isSneakedPast(view, room) ? [] : guardedClues(view, room);
}

/** The same, with those that sneaking has shown. */
export function guardedClues(view: View, room: number): Omit<Clue, 'count'>[] {
  const kinds = foeAt(view, room) ? (view.floor?.veiled.get(room) ?? []) : [];
  return kinds.map((kind) => ({
    kind,
    at: room,
    hazard: CLUE_KINDS[kind].hazard,
    rooms: CLUE_KINDS[kind].rooms(view, room),
  }));
}

/** The rooms of the living monsters, the dragon's included. */
export function foeRooms(view: View): number[] {
  return [...view.met.keys()].filter((room) => foeAt(view, room));
}

/** A chest or a brazier has been reached once its room is visited. */
export function thingAt({ floor }: View, room: number): FloorView['things'][number] | undefined {
  return floor?.things.find((thing) => thing.room === room);
}

export function areStairsWon(view: View): boolean {
  return view.floor?.things.some(({ kind, room }) => kind === 'stairs' && isFoothold(view, room)) ?? false;
}

/** A slip seals the floor's chest. */
export function isChestSealed({ floor }: View): boolean {
  return Boolean(floor?.slips.length);
}

/** The floor has a chest that is still to be reached, and will open. */
export function hasChestToOpen(view: View): boolean {
  return (
    !isChestSealed(view) &&
    Boolean(view.floor?.things.some(({ kind, room }) => kind === 'chest' && !isVisited(view, room)))
  );
}

/** The monster that would flee if this one fell. */
export function partnerOf(view: View, room: number): number | undefined {
  const pair = foeRooms(view).filter((at) => foeAt(view, at)?.role === 'paired');
  return pair.includes(room) ? pair.find((at) => at !== room) : undefined;
}
