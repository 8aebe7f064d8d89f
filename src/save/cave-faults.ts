import { type Cave, type Direction, EXITS, exitCount, hasExit, isRoom, neighbour, ROOM } from '../core/cave/grid.ts';
import { follow, roomOf } from '../core/cave/passages.ts';

/** Many times what carving gives. A move costs its tunnel's length, so without a limit a replay could take hours. */
export const LONGEST_TUNNEL = 250;

/** Why the rules could not be played in this cave, or null if they can. */
export function caveFault(cave: Cave): string | null {
  return cellFault(cave) ?? edgeFault(cave) ?? passageFault(cave);
}

/** Only for a cave without faults. */
export function countWalls({ rows, cols, wrap, cells }: Cave): number {
  let exits = 0;
  for (let cell = 0; cell < cells.length; cell++) exits += exitCount(cells[cell]);
  return 2 * cells.length - (wrap ? 0 : rows + cols) - exits / 2;
}

function cellFault({ cells }: Cave): string | null {
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] > (ROOM | EXITS)) return 'a cell is of no known kind';
    if (!(cells[cell] & ROOM) && exitCount(cells[cell]) !== 2) return 'a tunnel does not have exactly two exits';
  }
  return null;
}

/** Compares each cell's east and south sides with the facing sides of its neighbours. */
function edgeFault({ rows, cols, wrap, cells }: Cave): string | null {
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

/** Needs sound cells and edges: then every tunnel that leaves a room ends in one. */
function passageFault(cave: Cave): string | null {
  const first = cave.cells.findIndex((cell) => (cell & ROOM) !== 0);
  if (first < 0) return 'the cave has no room';
  const seen = new Uint8Array(cave.cells.length);
  const rooms = [first];
  seen[first] = 1;
  let tunnelCells = 0;
  const steps: Direction[] = [];
  for (let index = 0; index < rooms.length; index++) {
    for (let exit = 0 as Direction; exit < 4; exit++) {
      if (!hasExit(cave, rooms[index], exit)) continue;
      let next = neighbour(cave, rooms[index], exit);
      if (!isRoom(cave, next)) {
        next = roomOf(follow(cave, rooms[index], exit, steps));
        const length = steps.splice(0).length - 1;
        if (length > LONGEST_TUNNEL) return `a tunnel is longer than ${LONGEST_TUNNEL} cells`;
        // Each tunnel is followed from both its ends.
        tunnelCells += length / 2;
      }
      if (!seen[next]) rooms.push(next);
      seen[next] = 1;
    }
  }
  return rooms.length + tunnelCells < seen.length ? 'part of the cave cannot be reached' : null;
}
