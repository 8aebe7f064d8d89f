import type { Depth, PrizeKind } from '../core/rules/scenario.ts';
import { MONSTERS } from './bestiary.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Preset {
  readonly side: number;
  /** Of the most walls that fit. */
  readonly wallShare: number;
  readonly pits: number;
  readonly bats: number;
  readonly arrows: number;
  /** Besides the two guardians. */
  readonly monsters: number;
  /** The monsters are drawn from this many of the weakest kinds. */
  readonly kinds: number;
  /** The monsters' prizes are drawn from these. */
  readonly hoard: readonly PrizeKind[];
  /** The least that a cave of this difficulty should ask. Where `compared` is 0, it never needs a comparison. */
  readonly depth: Depth;
}

/** Up to this size, a fair cave is made deep. */
export const MOST_CELLS_TO_DEEPEN = 1024;
/** A larger cave gets this share of its preset's pits. No search arranges them there, and more would only wall it up. */
export const PIT_SHARE_IF_LARGE = 2 / 3;

const SMALL_HOARD: readonly PrizeKind[] = ['strength', 'defense', 'health', 'potion', 'arrows'];
const GREAT_HOARD: readonly PrizeKind[] = [...SMALL_HOARD, 'strength', 'defense', 'health', 'potion', 'speed'];

export const PRESETS: Record<Difficulty, Preset> = {
  easy: {
    side: 8,
    wallShare: 0.45,
    pits: 7,
    bats: 1,
    arrows: 3,
    monsters: 1,
    kinds: 6,
    hoard: GREAT_HOARD,
    depth: { stalls: 2, compared: 0 },
  },
  normal: {
    side: 12,
    wallShare: 0.38,
    pits: 22,
    bats: 4,
    arrows: 3,
    monsters: 5,
    kinds: 10,
    hoard: SMALL_HOARD,
    depth: { stalls: 6, compared: 1 },
  },
  hard: {
    side: 16,
    wallShare: 0.33,
    pits: 44,
    bats: 9,
    arrows: 2,
    monsters: 10,
    kinds: MONSTERS.length,
    hoard: GREAT_HOARD,
    depth: { stalls: 10, compared: 3 },
  },
};
