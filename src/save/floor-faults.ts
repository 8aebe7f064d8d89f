import { EXITS, isRoom, ROOM } from '../core/cave/grid.ts';
import { adjacentRooms } from '../core/cave/passages.ts';
import { BATS, type FloorPlan, type Level, PIT, WUMPUS } from '../core/rules/scenario.ts';
import { CLUE_KINDS, type ClueKind } from '../core/view/clues.ts';
import { contentFault, edgeFault } from './cave-faults.ts';

export type Floor = Level & { readonly floor: FloorPlan };

/** A room's number has two digits in an action's code, and the prover weighs every three clues that touch. */
const MOST = { side: 9, cluesInRoom: 3 };
const CAVE_CLUES: readonly ClueKind[] = ['wings', 'stench'];

export function isFloor(level: Level): level is Floor {
  return level.floor !== undefined;
}

/** Needs no layer, so it can be asked before any is unpacked. */
export function floorSizeFault({ rows, cols }: { rows: number; cols: number }): string | null {
  return Math.max(rows, cols) > MOST.side ? `a floor is larger than ${MOST.side}×${MOST.side}` : null;
}

/** Why the rules could not be played on this floor, whatever game it is part of. Null if they can. */
export function floorFault(level: Floor): string | null {
  return (
    shapeFault(level) ??
    contentFault(level) ??
    hazardFault(level) ??
    placeFault(level) ??
    reachFault(level) ??
    clueFault(level) ??
    poolFault(level)
  );
}

function shapeFault({ cave }: Floor): string | null {
  if (cave.wrap) return 'a floor wraps';
  if (cave.cells.some((cell) => cell > (ROOM | EXITS))) return 'a cell is of no known kind';
  if (cave.cells.some((cell) => cell !== 0 && !(cell & ROOM))) return 'a floor has a tunnel';
  return floorSizeFault(cave) ?? edgeFault(cave);
}

function hazardFault({ hazards }: Floor): string | null {
  if (hazards.some((hazard) => hazard & BATS)) return 'a floor has bats';
  if (hazards.filter((hazard) => hazard & WUMPUS).length > 1) return 'it has the wrong number of Wumpuses';
  return hazards.some(Boolean) ? null : 'a floor hides nothing';
}

function placeFault({ cave, hazards, occupants, foes, floor: { start, carved, things } }: Floor): string | null {
  const shown = [start, ...carved, ...things.map(({ room }) => room)];
  if (!shown.every((room) => isRoom(cave, room) && !hazards[room])) {
    return 'the start, a thing or a carved room is not in a safe room';
  }
  const stairs = things.filter(({ kind }) => kind === 'stairs').map(({ room }) => room);
  if (new Set(shown).size < shown.length || shown.some((room) => occupants[room] && !stairs.includes(room))) {
    return 'one room of a floor has two uses';
  }
  const isPlacedOnce = (_: unknown, index: number): boolean =>
    occupants.filter((foe) => foe === index + 1).length === 1;
  return foes.every(isPlacedOnce) ? null : 'a monster of a floor does not stand in exactly one room';
}

/** The Wumpus's room is safe once it is shot. */
function reachFault({ cave, hazards, floor }: Floor): string | null {
  const isSafe = (room: number): boolean => isRoom(cave, room) && !(hazards[room] & PIT);
  const reached = new Set([floor.start]);
  for (const room of reached) for (const next of adjacentRooms(cave, room).filter(isSafe)) reached.add(next);
  return [...cave.cells.keys()].filter(isSafe).length > reached.size ? 'a safe room cannot be reached' : null;
}

function clueFault({ clues, occupants }: Floor): string | null {
  if (!clues || clues.sets.flat().some((kind) => CAVE_CLUES.includes(kind))) return 'a floor has the clues of a cave';
  if (clues.sets.some((kinds) => kinds.filter((kind) => !CLUE_KINDS[kind].atOnce).length > MOST.cluesInRoom)) {
    return `a room shows more than ${MOST.cluesInRoom} clues`;
  }
  const isStray = (set: number, room: number): boolean => clues.sets[set].includes('hunger') && !occupants[room];
  return clues.setOf.some(isStray) ? 'a room without a monster shows its hunger' : null;
}

function poolFault({ cave, clues }: Floor): string | null {
  const { pools } = cave;
  if (pools?.some((pool, cell) => pool && !isRoom(cave, cell))) return 'a pool lies in rock';
  const isAmiss = (set: number, cell: number): boolean =>
    clues?.sets[set].includes('pool') !== Boolean(pools?.[cell] && pools.indexOf(pools[cell]) === cell);
  return clues?.setOf.some(isAmiss) ? 'a pool’s count is not kept at its first room' : null;
}
