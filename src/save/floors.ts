import type { Level, Scenario } from '../core/rules/scenario.ts';
import { LARGE, pack, packing, unpacking } from './packing.ts';
import type { Save } from './schema.ts';
import type { Steps } from './steps.ts';

type StoredLevel = Save['scenario']['floors'][number];

/** A scenario never changes, so a large layer that was read or packed once is not packed again. */
const packedLayers = new WeakMap<Uint8Array, string>();

function packLayer(layer: Uint8Array): string {
  return packedLayers.get(layer) ?? pack(layer);
}

/** Does the slow part of saving a large cave. */
export function* packAhead({ cave, hazards, occupants, clues }: Level): Steps<void> {
  for (const layer of [cave.cells, hazards, occupants, clues?.setOf]) {
    if (layer && layer.length > LARGE && !packedLayers.has(layer)) packedLayers.set(layer, yield* packing(layer));
  }
}

/** Sets the maps apart from what the whole game shares, as a list of floors. */
export function packScenario(scenario: Scenario): object {
  const { cave, hazards, occupants, foes, clues, floor, run, ...shared } = scenario;
  const { levels = [], ...rules } = run ?? {};
  return { floors: [scenario, ...levels].map(packLevel), ...shared, run: run && rules };
}

function packLevel({ cave, hazards, occupants, foes, clues, floor }: Level): object {
  const { rows, cols, wrap, cells, pools } = cave;
  return {
    cave: { rows, cols, wrap, cells: packLayer(cells), pools: pools && packLayer(pools) },
    hazards: packLayer(hazards),
    occupants: packLayer(occupants),
    foes,
    clues: clues && { sets: clues.sets, setOf: packLayer(clues.setOf) },
    floor,
  };
}

/** Null if a layer does not hold one byte for each cell. */
export function* unpackScenario({ floors, run, ...shared }: Save['scenario']): Steps<Scenario | null> {
  const levels: Level[] = [];
  for (const stored of floors) {
    const level = yield* unpackLevel(stored);
    if (!level) return null;
    levels.push(level);
  }
  // Seeds are written with their accents composed. Text that had them taken apart on its way would give other rides.
  const batSeed = shared.batSeed.normalize('NFC');
  return { ...levels[0], ...shared, batSeed, ...(run && { run: { ...run, levels: levels.slice(1) } }) };
}

function* unpackLevel({ clues, cave: { pools, ...cave }, ...level }: StoredLevel): Steps<Level | null> {
  const size = cave.rows * cave.cols;
  let isWhole = true;
  function* read(text: string): Steps<Uint8Array> {
    const layer = yield* unpacking(text, size);
    if (typeof layer !== 'string' && layer.length === size) {
      // Text that is longer than its layer was padded by someone else.
      if (size > LARGE && text.length < size) packedLayers.set(layer, text);
      return layer;
    }
    isWhole = false;
    return new Uint8Array();
  }
  const unpacked = {
    ...level,
    cave: { ...cave, cells: yield* read(cave.cells), ...(pools !== undefined && { pools: yield* read(pools) }) },
    hazards: yield* read(level.hazards),
    occupants: yield* read(level.occupants),
    ...(clues && { clues: { sets: clues.sets, setOf: yield* read(clues.setOf) } }),
  };
  return isWhole ? unpacked : null;
}
