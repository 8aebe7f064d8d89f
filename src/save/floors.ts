import type { Scenario } from '../core/rules/scenario.ts';
import { pack, unpack } from './packing.ts';
import type { Save } from './schema.ts';

/** Sets the map apart from what the whole game shares, as the first of a list of floors. */
export function packScenario({ cave, hazards, occupants, foes, clues, ...shared }: Scenario): object {
  const floor = {
    cave: { rows: cave.rows, cols: cave.cols, wrap: cave.wrap, cells: pack(cave.cells) },
    hazards: pack(hazards),
    occupants: pack(occupants),
    foes,
    clues: clues && { sets: clues.sets, setOf: pack(clues.setOf) },
  };
  return { floors: [floor], ...shared };
}

/** Null if a layer does not hold one byte for each cell. */
export function unpackScenario({ floors: [{ clues, ...floor }], ...shared }: Save['scenario']): Scenario | null {
  const size = floor.cave.rows * floor.cave.cols;
  const packed = [floor.cave.cells, floor.hazards, floor.occupants, ...(clues ? [clues.setOf] : [])];
  const layers = packed.map((layer) => unpack(layer, size));
  if (!layers.every((layer): layer is Uint8Array => typeof layer !== 'string' && layer.length === size)) return null;
  const [cells, hazards, occupants, setOf] = layers;
  // Seeds are written with their accents composed. Text that had them taken apart on its way would give other rides.
  const batSeed = shared.batSeed.normalize('NFC');
  const scenario = { ...floor, cave: { ...floor.cave, cells }, hazards, occupants, ...shared, batSeed };
  return clues ? { ...scenario, clues: { sets: clues.sets, setOf } } : scenario;
}
