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
    totals: {
      pits: countFlag(hazards, PIT),
      bats: countFlag(hazards, BATS),
      foes: foes.length && countFoes(occupants),
    },
    wumpus: countFlag(hazards, WUMPUS) > 0 ? 'alive' : 'none',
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
    charm: null,
    hasShoved: false,
  };
}

function doorTo({ floor, foes }: Level): Door {
  const prizesOf = (role: Foe['role']): Door['prizes'] =>
    foes.flatMap((foe) => (foe.role === role ? (foe.prize ?? []) : []));
  return {
    biome: floor?.biome ?? '',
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

/** How many cells have a flag. It reads four at a time, as a search for a fair cave starts many games. */
function countFlag(layer: Uint8Array, flag: number): number {
  const words = new DataView(layer.buffer, layer.byteOffset, layer.length);
  const ones = 0x01010101;
  const shift = Math.log2(flag);
  let count = 0;
  let cell = 0;
  // Multiplying by `ones` adds the four bytes up in the highest.
  for (; cell + 4 <= layer.length; cell += 4)
    count += Math.imul((words.getInt32(cell, true) >> shift) & ones, ones) >> 24;
  for (; cell < layer.length; cell++) count += (layer[cell] >> shift) & 1;
  return count;
}
