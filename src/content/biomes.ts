import type { ClueKind } from '../core/view/clues.ts';

export const BIOMES = ['hollow', 'crystal', 'mine', 'grotto', 'crypt', 'den'] as const;
export type Biome = (typeof BIOMES)[number];

interface BiomeRules {
  /** A room that is not silent shows one of these. */
  readonly kinds: readonly ClueKind[];
  readonly hasPools?: true;
  /** Its rooms also show a reek. */
  readonly hasWumpus?: true;
}

export const BIOME_RULES: Record<Biome, BiomeRules> = {
  hollow: { kinds: ['draft'] },
  crystal: { kinds: ['glimmer'] },
  mine: { kinds: ['row-gale', 'column-gale', 'draft'] },
  grotto: { kinds: ['draft'], hasPools: true },
  crypt: { kinds: ['echo'] },
  den: { kinds: ['draft'], hasWumpus: true },
};

/** The last floor of a Descent has a look of its own, and mixes glimmers with another biome's clue. */
export const LAIR = 'lair';
export const SCENERIES = [...BIOMES, LAIR] as const;
export type Scenery = (typeof SCENERIES)[number];

export const FLOOR_SIZES = { least: 6, most: 9 };
