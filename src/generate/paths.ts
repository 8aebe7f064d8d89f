import { type Cave, type Direction, EXITS, firstExit, opposite } from '../core/cave/grid.ts';
import { follow, headingOf, roomOf } from '../core/cave/passages.ts';

/** From this bit up, the cell of a room that was reached holds one more than the heading that reached it. */
const REACHED_BY = 5;

function wayBack(cellByte: number): Direction {
  return opposite(((cellByte >> REACHED_BY) - 1) as Direction);
}

/** The shortest paths from one room to those nearest it. A path passes only rooms that come earlier in `rooms`. */
export class ShortestPaths {
  /** Nearest first, starting with the origin. */
  readonly rooms: Int32Array;
  /** A copy, with the marks of the search in its cells, so that each step reads memory in one place. */
  readonly #cave: Cave;
  /** Where each distance begins in `rooms`. */
  readonly #rings = [0];

  constructor({ rows, cols, wrap, cells }: Cave, origin: number, mostRooms: number, mostMoves = Infinity) {
    const cave = { rows, cols, wrap, cells: cells.slice() };
    const rooms = new Int32Array(mostRooms + 3);
    const rings = this.#rings;
    rooms[0] = origin;
    cave.cells[origin] |= 1 << REACHED_BY;
    let count = 1;
    for (let from = 0; from < count && count < mostRooms && rings.push(count) <= mostMoves + 1; ) {
      const end = count;
      count = addRing(cave, rooms, from, end, mostRooms);
      from = end;
    }
    this.rooms = rooms.subarray(0, Math.min(count, mostRooms));
    this.#cave = cave;
  }

  /** The rooms from the origin to `goal`, both included. */
  to(goal: number): number[] {
    const path = [goal];
    for (let room = goal; room !== this.rooms[0]; path.push(room)) {
      room = roomOf(follow(this.#cave, room, wayBack(this.#cave.cells[room])));
    }
    return path.reverse();
  }

  /** The rooms exactly this many moves from the origin. */
  ring(moves: number): Int32Array {
    return this.rooms.subarray(this.#rings[moves] ?? this.rooms.length, this.#rings[moves + 1]);
  }
}

/** Lists, from `end` on, the new rooms next to those between `from` and `end`. Gives how many are listed in all. */
function addRing(cave: Cave, rooms: Int32Array, from: number, end: number, mostRooms: number): number {
  const { cells } = cave;
  let count = end;
  for (let index = from; index < end && count < mostRooms; index++) {
    const room = rooms[index];
    const back = index === 0 ? 0 : 1 << wayBack(cells[room]);
    for (let exits = cells[room] & EXITS & ~back; exits; exits &= exits - 1) {
      const arrival = follow(cave, room, firstExit(exits));
      // Each room is written, and then kept only if it is new, which spares a branch that could not be predicted.
      const next = roomOf(arrival);
      const isNew = ((cells[next] >> REACHED_BY) - 1) >>> 31;
      cells[next] |= (isNew * (headingOf(arrival) + 1)) << REACHED_BY;
      rooms[count] = next;
      count += isNew;
    }
  }
  return count;
}
