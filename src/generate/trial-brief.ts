import type { Biome } from '../content/biomes.ts';
import { type Random, randomStream } from '../core/random.ts';
import type { FloorBrief } from './floor-brief.ts';

/** Where clues overlap less, half as many comparisons are asked for. */
const SPARSE: readonly Biome[] = ['hollow', 'mine', 'den'];

/** The preview and the floor itself draw from this, and so have the same shape. */
export function trialStream(seed: string): Random {
  return randomStream(seed, 'floor');
}

export function trialBrief(biome: Biome, size: number, grade: FloorBrief['grade']): FloorBrief {
  const compared = SPARSE.includes(biome) ? Math.ceil((size - 5) / 2) : size - 5;
  return {
    biomes: [biome],
    size,
    pits: Math.round(size ** 2 * 0.23),
    grade,
    stalls: size - 2,
    compared: grade === 2 ? compared : 0,
    chained: grade === 3 ? 1 : 0,
    spareHard: 2,
    silence: 0,
    cast: null,
  };
}
