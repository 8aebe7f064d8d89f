import { CLUE_KINDS, countsAdjacentRooms, USUAL_CLUES } from '../view/clues.ts';
import type { Door, FloorView, View } from '../view/view.ts';
import { BATS, type Foe, type Level, PIT, type Scenario, WUMPUS } from './scenario.ts';

export type MapView = Pick<
  View,
  'rows' | 'cols' | 'wrap' | 'cells' | 'pools' | 'known' | 'clues' | 'trodden' | 'sightings' | 'misses' | 'met'
> &
  Pick<View, 'totals' | 'wumpus' | 'floor'>;

/** The part of the view that belongs to one map, before anything is witnessed there. */
export function blankMap(scenario: Scenario): MapView {
  const { cave, hazards, occupants, foes, floor } = scenario;
  const size = cave.cells.length;
  const used = scenario.clues ? [...new Set(scenario.clues.sets.flat())] : USUAL_CLUES;
  // On a floor the order of the plan's sets could hint at where they lie.
  const kinds = floor ? used.toSorted() : used;
  const { pits, bats, hasWumpus } = countHazards(hazards);
  return {
    rows: cave.rows,
    cols: cave.cols,
    wrap: cave.wrap,
    cells: !floor && kinds.every(countsAdjacentRooms) ? new Uint8Array(size) : cave.cells.slice(),
    pools: cave.pools,
    known: new Uint8Array(size),
    clues: kinds.map((kind) => ({ kind, ...CLUE_KINDS[kind], shown: new Uint8Array(size) })),
    trodden: new Uint8Array(size),
    sightings: [],
    misses: [],
    met: new Map(floor ? foesByRoom(scenario) : []),
    totals: { pits, bats, foes: foes.length && countFoes(occupants) },
    wumpus: hasWumpus ? 'alive' : 'none',
    floor: blankFloor(scenario),
  };
}

function foesByRoom({ occupants, foes }: Level): [number, Foe][] {
  return [...occupants.keys()].flatMap((room): [number, Foe][] =>
    occupants[room] ? [[room, foes[occupants[room] - 1]]] : [],
  );
}

function blankFloor(scenario: Scenario): FloorView | null {
  const { floor, clues, run } = scenario;
  if (!floor) return null;
  const { charms, doors, ...shown } = floor;
  const veiledIn = (room: number): typeof USUAL_CLUES =>
    (clues?.sets[clues.setOf[room]] ?? USUAL_CLUES).filter((kind) => !CLUE_KINDS[kind].atOnce);
  return {
    ...shown,
    doors: run ? doors.map((index) => doorTo(run.levels[index])) : [],
    veiled: new Map(foesByRoom(scenario).map(([room]) => [room, veiledIn(room)])),
    slips: [],
    beaten: [],
    sneaked: [],
    charm: null,
    crowns: [],
    isBrazierFresh: false,
    hasShoved: false,
    openOnArrival: 0,
  };
}

function doorTo({ floor, foes }: Level): Door {
  const prizesOf = (role: Foe['role']): Door['prizes'] =>
    foes.flatMap((foe) => (foe.role === role ? (foe.prize ?? []) : []));
  return {
    biome: floor?.biome ?? '',
    omen: floor?.omen,
    guardian: foes.find(({ role, victory }) => role === 'guardian' || victory) as Foe,
    prizes: prizesOf(undefined),
    either: prizesOf('paired'),
  };
}

function countFoes(occupants: Uint8Array): number {
  let count = 0;
  // Adding 255 carries from any byte but 0, with no branch to mispredict.
  for (let cell = 0; cell < occupants.length; cell++) count += (occupants[cell] + 255) >> 8;
  return count;
}

/** It reads four cells at a time, and all hazards in one pass, as a search for a fair cave starts many games. */
function countHazards(hazards: Uint8Array): { pits: number; bats: number; hasWumpus: boolean } {
  const words = new DataView(hazards.buffer, hazards.byteOffset, hazards.length);
  const { length } = hazards;
  const ones = 0x01010101;
  const [pitBits, batBits] = [PIT * ones, BATS * ones];
  let pits = 0;
  let bats = 0;
  let any = 0;
  for (let cell = 0; cell < length; cell += 4) {
    const word = cell + 4 <= length ? words.getInt32(cell, true) : lastWord(hazards, cell);
    // Multiplying by `ones` adds the four bytes up in the highest.
    pits += Math.imul(word & pitBits, ones) >> 24;
    bats += Math.imul(word & batBits, ones) >> 24;
    any |= word;
  }
  return { pits: pits / PIT, bats: bats / BATS, hasWumpus: (any & (WUMPUS * ones)) !== 0 };
}

function lastWord(layer: Uint8Array, from: number): number {
  return layer.subarray(from).reduce((word, byte) => (word << 8) | byte, 0);
}
