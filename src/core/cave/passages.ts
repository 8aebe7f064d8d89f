import {
  type Cave,
  COL_STEP,
  type Direction,
  EXITS,
  firstExit,
  hasExit,
  NOWHERE,
  neighbour,
  opposite,
  ROOM,
  ROW_STEP,
} from './grid.ts';

/** A room and the direction of the last step into it, packed into one number because the solver asks for millions. */
type Arrival = number;

export function roomOf(arrival: Arrival): number {
  return arrival >> 2;
}

export function headingOf(arrival: Arrival): Direction {
  return (arrival & 3) as Direction;
}

/** Follows an exit through any tunnel to the next room, adding to `steps` the direction taken from each cell. */
export function follow(cave: Cave, from: number, exit: Direction, steps?: Direction[]): Arrival {
  let cell = from;
  let heading = exit;
  for (;;) {
    steps?.push(heading);
    // No exit crosses the edge of a cave that does not wrap, which saves a division at each step.
    cell = cave.wrap ? neighbour(cave, cell, heading) : cell + ROW_STEP[heading] * cave.cols + COL_STEP[heading];
    const here = cave.cells[cell];
    if (here & ROOM) return (cell << 2) | heading;
    heading = firstExit(here & ~(1 << opposite(heading)));
  }
}

/** The room that a move leads to, or `NOWHERE` for a wall or a tunnel that returns. */
export function destination(cave: Cave, from: number, dir: Direction): number {
  if (!hasExit(cave, from, dir)) return NOWHERE;
  const room = roomOf(follow(cave, from, dir));
  return room === from ? NOWHERE : room;
}

/** Each adjacent room once, however many exits lead to it. */
export function adjacentRooms(cave: Cave, room: number): number[] {
  const rooms: number[] = [];
  for (let exits = cave.cells[room] & EXITS; exits; exits &= exits - 1) {
    const next = roomOf(follow(cave, room, firstExit(exits)));
    if (next !== room && !rooms.includes(next)) rooms.push(next);
  }
  return rooms;
}

export const LONGEST_SHOT = 9;

export interface Flight {
  readonly steps: readonly Direction[];
  /** The last room reached. */
  readonly room: number;
  /** False if the arrow stopped short, in a room with no exit opposite. */
  readonly landed: boolean;
}

/** An arrow follows tunnels round bends, and crosses rooms only in a straight line. */
export function flight(cave: Cave, from: number, exit: Direction, distance: number): Flight {
  const steps: Direction[] = [];
  let room = from;
  let heading = exit;
  for (let flown = 0; flown < distance; flown++) {
    if (!hasExit(cave, room, heading)) return { steps, room, landed: false };
    const arrival = follow(cave, room, heading, steps);
    room = roomOf(arrival);
    heading = headingOf(arrival);
  }
  return { steps, room, landed: true };
}
