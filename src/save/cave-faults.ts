import {
  type Cave,
  type Direction,
  EAST,
  EXITS,
  exitCount,
  hasExit,
  isRoom,
  neighbour,
  ROOM,
  SOUTH,
} from '../core/cave/grid.ts';
import { ANY_HAZARD, type Level, PIT, WUMPUS } from '../core/rules/scenario.ts';
import { atOnce, type Steps } from './steps.ts';

/** Many times what carving gives. A move costs its tunnel's length, so without a limit a replay could take hours. */
export const LONGEST_TUNNEL = 250;
const CELLS_IN_A_STEP = 20_000;

/** Why the rules could not be played in this cave, or null if they can. */
export function caveFault(cave: Cave): string | null {
  return atOnce(findingCaveFault(cave));
}

export function* findingCaveFault(cave: Cave): Steps<string | null> {
  for (const check of [cellFault, edgeFault]) {
    const fault = check(cave);
    if (fault) return fault;
    yield;
  }
  return yield* passageFault(cave);
}

/** Only for a cave without faults. */
export function countWalls({ rows, cols, wrap, cells }: Cave): number {
  let exits = 0;
  for (let cell = 0; cell < cells.length; cell++) exits += exitCount(cells[cell]);
  return 2 * cells.length - (wrap ? 0 : rows + cols) - exits / 2;
}

export function contentFault({ cave, hazards, occupants, foes, clues }: Level): string | null {
  if (clues?.setOf.some((set) => set >= clues.sets.length)) return 'a room shows clues that are not listed';
  for (let cell = 0; cell < hazards.length; cell++) {
    if (!hazards[cell] && !occupants[cell]) continue;
    if (hazards[cell] > ANY_HAZARD) return 'a hazard is of no known kind';
    if (occupants[cell] > foes.length) return 'a room holds a foe that is not listed';
    if (!isRoom(cave, cell)) return `${cave.cells[cell] ? 'a tunnel' : 'rock'} holds a hazard or a foe`;
    if (hazards[cell] && occupants[cell]) return 'a foe stands in a room with a hazard';
    if (hazards[cell] & PIT && hazards[cell] & WUMPUS) return 'the Wumpus is in a pit';
  }
  return null;
}

function cellFault({ cells }: Cave): string | null {
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] > (ROOM | EXITS)) return 'a cell is of no known kind';
    if (!(cells[cell] & ROOM) && exitCount(cells[cell]) !== 2) return 'a tunnel does not have exactly two exits';
  }
  return null;
}

/** Compares each cell's east and south sides with the facing sides of its neighbours. */
export function edgeFault({ rows, cols, wrap, cells }: Cave): string | null {
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      const lastCol = col === cols - 1;
      const lastRow = row === rows - 1;
      const east = (cells[cell] >> 1) & 1;
      const south = (cells[cell] >> 2) & 1;
      const fromEast = (cells[lastCol ? cell - col : cell + 1] >> 3) & 1;
      const fromSouth = cells[lastRow ? col : cell + cols] & 1;
      if (!wrap && ((lastCol && east + fromEast > 0) || (lastRow && south + fromSouth > 0))) {
        return 'an exit leads over the edge of the cave';
      }
      if (east !== fromEast || south !== fromSouth) return 'a wall has only one side';
    }
  }
  return null;
}

/** Needs sound cells and edges. Joining cells in reading order is much faster than a search that jumps about. */
function* passageFault(cave: Cave): Steps<string | null> {
  const { cells } = cave;
  if (!cells.some((cell) => cell & ROOM)) return 'the cave has no room';
  // For each cell, another of its group; or for the group's leader, minus the group's size.
  const groups = new Int32Array(cells.length).fill(-1);
  if ((yield* joinAll(cave, groups, 'tunnels')) > LONGEST_TUNNEL)
    return `a tunnel is longer than ${LONGEST_TUNNEL} cells`;
  return (yield* joinAll(cave, groups, 'all')) < cells.length ? 'part of the cave cannot be reached' : null;
}

/** Gives the size of the largest group. */
function* joinAll(cave: Cave, groups: Int32Array, which: 'tunnels' | 'all'): Steps<number> {
  let largest = 1;
  for (let from = 0; from < groups.length; from += CELLS_IN_A_STEP) {
    largest = Math.max(largest, joinCells(cave, groups, which, from));
    yield;
  }
  return largest;
}

function joinCells(cave: Cave, groups: Int32Array, which: 'tunnels' | 'all', from: number): number {
  const end = Math.min(groups.length, from + CELLS_IN_A_STEP);
  const skipsRooms = which === 'tunnels';
  let largest = 1;
  for (let cell = from; cell < end; cell++) {
    if (skipsRooms && isRoom(cave, cell)) continue;
    for (let exit = EAST as Direction; exit <= SOUTH; exit++) {
      if (!hasExit(cave, cell, exit)) continue;
      const next = neighbour(cave, cell, exit);
      if (!(skipsRooms && isRoom(cave, next))) largest = Math.max(largest, join(groups, cell, next));
    }
  }
  return largest;
}

/** Gives the size of the joined group. The larger group's leader leads it, which keeps the way to a leader short. */
function join(groups: Int32Array, cell: number, other: number): number {
  let leader = cell;
  let follower = other;
  while (groups[leader] >= 0) leader = groups[leader];
  while (groups[follower] >= 0) follower = groups[follower];
  if (leader === follower) return -groups[leader];
  if (groups[follower] < groups[leader]) [leader, follower] = [follower, leader];
  groups[leader] += groups[follower];
  groups[follower] = leader;
  return -groups[leader];
}
