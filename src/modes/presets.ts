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
  /** The least number of times that the hints need more than the plain step. */
  readonly insights: number;
}

export const PRESETS: Record<Difficulty, Preset> = {
  easy: { side: 8, wallShare: 0.45, pits: 4, bats: 1, arrows: 3, monsters: 1, insights: 0 },
  normal: { side: 12, wallShare: 0.35, pits: 14, bats: 4, arrows: 3, monsters: 5, insights: 2 },
  hard: { side: 16, wallShare: 0.25, pits: 36, bats: 9, arrows: 2, monsters: 10, insights: 5 },
};
