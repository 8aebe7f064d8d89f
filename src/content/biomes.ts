import type { ClueKind } from '../core/view/clues.ts';

export const BIOMES = ['hollow', 'crystal', 'mine', 'grotto', 'crypt', 'den'] as const;
export type Biome = (typeof BIOMES)[number];

/** What gives a biome's floors their shape. Ranges are from the least to the most. */
export interface Terrain {
  /** The share of the cells that are rock, the cells in one clump, and the share of the clumps that lie at the edge. */
  readonly rock: number;
  readonly clump: readonly [number, number];
  readonly rim: number;
  /** The walls for each cell, the walls in one run, and how often a run turns a corner. */
  readonly walls: number;
  readonly run: readonly [number, number];
  readonly bends: number;
  /** The least share of the inner cells that have four passages. Drafts overlap only where there is space. */
  readonly open: number;
  /** Every wall runs the same way. */
  readonly galleries?: true;
  /** The east half mirrors the west. */
  readonly mirrored?: true;
}

interface BiomeRules {
  /** A room that is not silent shows one of these. */
  readonly kinds: readonly ClueKind[];
  readonly terrain: Terrain;
  readonly hasPools?: true;
  /** Its rooms also show a reek. */
  readonly hasWumpus?: true;
}

export const BIOME_RULES: Record<Biome, BiomeRules> = {
  hollow: {
    kinds: ['draft'],
    terrain: { rock: 0.1, clump: [1, 3], rim: 0.85, walls: 0.06, run: [1, 2], bends: 0, open: 0.45 },
  },
  crystal: {
    kinds: ['glimmer'],
    terrain: { rock: 0.1, clump: [1, 4], rim: 0.3, walls: 0.13, run: [2, 3], bends: 0.15, open: 0.15 },
  },
  mine: {
    kinds: ['row-gale', 'column-gale', 'draft'],
    terrain: { rock: 0.09, clump: [1, 2], rim: 0.3, walls: 0.13, run: [2, 4], bends: 0, open: 0.25, galleries: true },
  },
  grotto: {
    kinds: ['draft'],
    terrain: { rock: 0.11, clump: [2, 3], rim: 0.7, walls: 0.04, run: [1, 2], bends: 0.3, open: 0.35 },
    hasPools: true,
  },
  crypt: {
    kinds: ['echo'],
    terrain: { rock: 0.09, clump: [1, 1], rim: 0.3, walls: 0.14, run: [2, 3], bends: 0.4, open: 0, mirrored: true },
  },
  den: {
    kinds: ['draft'],
    terrain: { rock: 0.1, clump: [1, 2], rim: 0.5, walls: 0.08, run: [2, 3], bends: 0.6, open: 0.42 },
    hasWumpus: true,
  },
};

/** The last floor of a Descent has a look of its own, and mixes glimmers with another biome's clue. */
export const LAIR = 'lair';
export const SCENERIES = [...BIOMES, LAIR] as const;
export type Scenery = (typeof SCENERIES)[number];

export const FLOOR_SIZES = { least: 6, most: 9 };
