import { adjacentRooms } from '../cave/passages.ts';
import { PIT } from '../rules/scenario.ts';
import type { Count } from '../view/clues.ts';
import { isCharted, isDimmed, isHidden, roomsOf, shownClues } from '../view/floor.ts';
import { sentryRoom } from '../view/sentries.ts';
import type { FloorView, View } from '../view/view.ts';

// Whole arrangements of a floor's pits. They tell that something follows but not why, so no hint uses them.

const [OPEN, CLEAR, HOLDS] = [0, 1, 2];
/** For each cell, one of those three. */
type Board = Uint8Array;

interface Puzzle {
  /** The last is the floor's total. */
  readonly counts: readonly Count[];
  readonly rooms: readonly number[];
  /** None leads on from the sentry's room, as a sentry blocks nothing. */
  readonly passages: ReadonlyMap<number, readonly number[]>;
  readonly start: number;
  suppositionsLeft: number;
}

/** Some boards have too many arrangements to rule out, and a turn must not wait for that. */
const MOST_SUPPOSITIONS = 5000;

export interface Verdict {
  readonly room: number;
  readonly holdsPit: boolean;
}

/** The hidden rooms that the clues, the total and the safe rooms' being connected settle, all taken together. */
export function* verdictsOfWholeBoard(view: View): Generator<Verdict> {
  const rooms = roomsOf(view);
  const clues = shownClues(view).filter((clue) => clue.hazard === PIT && !isDimmed(view, clue));
  const sentry = sentryRoom(view);
  const puzzle: Puzzle = {
    counts: [...clues, { hazard: PIT, rooms, count: view.totals.pits }],
    rooms,
    passages: new Map(rooms.map((room) => [room, room === sentry ? [] : adjacentRooms(view, room)])),
    start: (view.floor as FloorView).start,
    suppositionsLeft: MOST_SUPPOSITIONS,
  };
  const shown = view.known.map((_, room) => (isHidden(view, room) ? OPEN : isCharted(view, room) ? HOLDS : CLEAR));
  const first = complete(puzzle, shown.slice());
  if (!first) return;
  const found = [first];
  for (const room of rooms) {
    if (shown[room] !== OPEN || found.some((board) => board[room] !== first[room])) continue;
    const other = complete(puzzle, shown.with(room, CLEAR + HOLDS - first[room]));
    if (other) found.push(other);
    else if (puzzle.suppositionsLeft > 0) yield { room, holdsPit: first[room] === HOLDS };
  }
}

/** An arrangement that agrees with this board, which it writes on. Null if there is none, or the search gave up. */
function complete(puzzle: Puzzle, board: Board): Board | null {
  if (puzzle.suppositionsLeft-- <= 0 || !fillIn(puzzle, board)) return null;
  const room = nextOpen(puzzle, board);
  if (room === undefined) return board;
  return complete(puzzle, board.with(room, HOLDS)) ?? complete(puzzle, board.with(room, CLEAR));
}

/** A room of the count with the fewest left, where a wrong supposition fails soonest. */
function nextOpen({ counts }: Puzzle, board: Board): number | undefined {
  let fewest: number[] = [];
  for (const { rooms } of counts) {
    const open = rooms.filter((room) => board[room] === OPEN);
    if (open.length > 0 && (fewest.length === 0 || open.length < fewest.length)) fewest = open;
  }
  return fewest[0];
}

/** Writes in what each count forces, and pits in the rooms that are cut off. Gives whether all still fits. */
function fillIn(puzzle: Puzzle, board: Board): boolean {
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const { rooms, count } of puzzle.counts) {
      let [open, missing] = [0, count];
      for (const room of rooms) {
        if (board[room] === OPEN) open++;
        else if (board[room] === HOLDS) missing--;
      }
      if (missing < 0 || missing > open) return false;
      if (open === 0 || (missing > 0 && missing < open)) continue;
      for (const room of rooms) board[room] ||= missing > 0 ? HOLDS : CLEAR;
      hasChanged = true;
    }
    for (const room of hasChanged ? [] : cutOff(puzzle, board)) {
      if (board[room] === CLEAR) return false;
      board[room] = HOLDS;
      hasChanged = true;
    }
  }
  return true;
}

function cutOff({ rooms, passages, start }: Puzzle, board: Board): number[] {
  const isSeen = board.map((state) => Number(state === HOLDS));
  const reached = [start];
  isSeen[start] = 1;
  for (const room of reached) for (const next of passages.get(room) ?? []) if (!isSeen[next]++) reached.push(next);
  return rooms.filter((room) => !isSeen[room]);
}
