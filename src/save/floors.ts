import type { Level, Scenario } from '../core/rules/scenario.ts';
import { pack, unpack } from './packing.ts';
import type { Save } from './schema.ts';

type StoredLevel = Save['scenario']['floors'][number];

/** Sets the maps apart from what the whole game shares, as a list of floors. */
export function packScenario(scenario: Scenario): object {
  const { cave, hazards, occupants, foes, clues, floor, run, ...shared } = scenario;
  const { levels = [], ...rules } = run ?? {};
  return { floors: [scenario, ...levels].map(packLevel), ...shared, run: run && rules };
}

function packLevel({ cave, hazards, occupants, foes, clues, floor }: Level): object {
  const { rows, cols, wrap, cells, pools } = cave;
  return {
    cave: { rows, cols, wrap, cells: pack(cells), pools: pools && pack(pools) },
    hazards: pack(hazards),
    occupants: pack(occupants),
    foes,
    clues: clues && { sets: clues.sets, setOf: pack(clues.setOf) },
    floor,
  };
}

/** Null if a layer does not hold one byte for each cell. */
export function unpackScenario({ floors, run, ...shared }: Save['scenario']): Scenario | null {
  const levels = floors.map(unpackLevel);
  if (!levels.every((level) => level !== null)) return null;
  // Seeds are written with their accents composed. Text that had them taken apart on its way would give other rides.
  const batSeed = shared.batSeed.normalize('NFC');
  return { ...levels[0], ...shared, batSeed, ...(run && { run: { ...run, levels: levels.slice(1) } }) };
}

function unpackLevel({ clues, cave: { pools, ...cave }, ...level }: StoredLevel): Level | null {
  const size = cave.rows * cave.cols;
  let isWhole = true;
  const read = (packed: string): Uint8Array => {
    const layer = unpack(packed, size);
    if (typeof layer !== 'string' && layer.length === size) return layer;
    isWhole = false;
    return new Uint8Array();
  };
  const unpacked = {
    ...level,
    cave: { ...cave, cells: read(cave.cells), ...(pools !== undefined && { pools: read(pools) }) },
    hazards: read(level.hazards),
    occupants: read(level.occupants),
    ...(clues && { clues: { sets: clues.sets, setOf: read(clues.setOf) } }),
  };
  return isWhole ? unpacked : null;
}
