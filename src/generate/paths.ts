import { type Cave, type Direction, EXITS, firstExit, opposite } from '../core/cave/grid.ts';
import { follow, headingOf, roomOf } from '../core/cave/passages.ts';

/** The shortest paths from one room to those nearest it. A path passes only rooms that come earlier in `rooms`. */
export class ShortestPaths {
  /** Nearest first, starting with the origin. */
  readonly rooms: Int32Array;
  readonly #cave: Cave;
  /** For each room reached, one more than the heading that reached it. */
  readonly #reachedBy: Uint8Array;
  /** Where each distance begins in `rooms`. */
  readonly #rings = [0];

  constructor(cave: Cave, origin: number, mostRooms: number, mostMoves = Infinity) {
    const rooms = new Int32Array(mostRooms + 3);
    const reachedBy = new Uint8Array(cave.cells.length);
    let count = 1;
    rooms[0] = origin;
    reachedBy[origin] = 1;
    for (let index = 0; index < count && count < mostRooms; index++) {
      if (index === this.#rings[this.#rings.length - 1] && this.#rings.push(count) > mostMoves + 1) break;
      const room = rooms[index];
      const back = index === 0 ? 0 : 1 << opposite((reachedBy[room] - 1) as Direction);
      for (let exits = cave.cells[room] & EXITS & ~back; exits; exits &= exits - 1) {
        const arrival = follow(cave, room, firstExit(exits));
        if (reachedBy[roomOf(arrival)]) continue;
        reachedBy[roomOf(arrival)] = headingOf(arrival) + 1;
        rooms[count++] = roomOf(arrival);
      }
    }
    this.rooms = rooms.subarray(0, Math.min(count, mostRooms));
    this.#cave = cave;
    this.#reachedBy = reachedBy;
  }

  /** The rooms from the origin to `goal`, both included. */
  to(goal: number): number[] {
    const path = [goal];
    for (let room = goal; room !== this.rooms[0]; path.push(room)) {
      room = roomOf(follow(this.#cave, room, opposite((this.#reachedBy[room] - 1) as Direction)));
    }
    return path.reverse();
  }

  /** The rooms exactly this many moves from the origin. */
  ring(moves: number): Int32Array {
    return this.rooms.subarray(this.#rings[moves] ?? this.rooms.length, this.#rings[moves + 1]);
  }
}
