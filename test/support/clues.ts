import { type Cave, cellAt, isRoom, rowCol } from '../../src/core/cave/grid.ts';
import { adjacentRooms } from '../../src/core/cave/passages.ts';
import { type Random, randomBelow } from '../../src/core/random.ts';
import { PIT, type Scenario, WUMPUS } from '../../src/core/rules/scenario.ts';
import { CLUE_KINDS } from '../../src/core/view/clues.ts';
import { CLUE_WORDS } from '../../src/text/clues.ts';

function roomsWhere(cave: Cave, room: number, fits: (down: number, across: number) => boolean): number[] {
  const [row, col] = rowCol(cave, room);
  return [...cave.cells.keys()].filter((cell) => {
    const [otherRow, otherCol] = rowCol(cave, cell);
    return isRoom(cave, cell) && fits(Math.abs(otherRow - row), Math.abs(otherCol - col));
  });
}

function withinTwoMoves(cave: Cave, room: number): number[] {
  const near = adjacentRooms(cave, room).flatMap((next) => [next, ...adjacentRooms(cave, next)]);
  return [...new Set(near)].filter((other) => other !== room);
}

/**
 * Gives caves kinds of their own, each as a real one is added: a rule and a sentence. Test files share their modules,
 * so call what this returns to put the game's own tables back.
 */
export function addFarClues(): () => void {
  const tables = [CLUE_KINDS, CLUE_WORDS].map((table) => [table, { ...table }]);
  Object.assign(CLUE_KINDS, {
    glimmer: { hazard: PIT, rooms: (cave, room) => roomsWhere(cave, room, (a, b) => Math.max(a, b) === 1) },
    // It counts its own room too.
    gale: { hazard: PIT, rooms: (cave, room) => roomsWhere(cave, room, (down) => down === 0) },
    reek: { hazard: WUMPUS, rooms: withinTwoMoves },
  });
  Object.assign(CLUE_WORDS, {
    glimmer: { name: 'glimmer', tell: (pits) => `A glimmer: ${pits} around.` },
    gale: { name: 'gale', tell: (pits) => `A gale: ${pits} in this row.` },
    reek: { name: 'reek', tell: () => 'A reek: the Wumpus is within two moves.' },
  });
  return () => {
    for (const [table, own] of tables) {
      for (const kind of Object.keys(table)) delete table[kind];
      Object.assign(table, own);
    }
  };
}

export const SOME_SILENT = [['draft', 'wings', 'stench'], ['draft', 'wings', 'stench'], ['draft'], ['stench'], []];
export const SOME_FAR = [['glimmer', 'wings', 'reek'], ['gale', 'draft', 'stench'], ['glimmer', 'wings'], ['reek'], []];

/** Gives each room one of the sets at random. */
export function withClues(scenario: Scenario, sets, random: Random): Scenario {
  return { ...scenario, clues: { sets, setOf: scenario.hazards.map(() => randomBelow(random, sets.length)) } };
}

/** The clues that a room would show, from the secrets. */
export function trueClues(scenario: Scenario, room: number) {
  const kinds = scenario.clues?.sets[scenario.clues.setOf[room]] ?? ['draft', 'wings', 'stench'];
  return kinds.map((kind) => {
    const { hazard, rooms: roomsOf } = CLUE_KINDS[kind];
    const rooms = roomsOf(scenario.cave, room);
    return { hazard, rooms, count: rooms.filter((other) => scenario.hazards[other] & hazard).length };
  });
}

/** From the kinds of each place, such as `{ '0,1': 'glimmer stench', '0,2': '', rest: 'draft' }`. */
export function planClues(cave: Cave, { rest = 'draft wings stench', ...places }: Record<string, string>) {
  const setOf = new Uint8Array(cave.cells.length);
  Object.keys(places).forEach((place, index) => {
    const [row, col] = place.split(',').map(Number);
    setOf[cellAt(cave, row, col)] = index + 1;
  });
  return { sets: [rest, ...Object.values(places)].map((kinds) => kinds.split(' ').filter(Boolean)), setOf };
}
