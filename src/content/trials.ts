import { CRYPT_TRIALS } from './trials/crypt.ts';
import { CRYSTAL_TRIALS } from './trials/crystal.ts';
import { DEN_TRIALS } from './trials/den.ts';
import { GROTTO_TRIALS } from './trials/grotto.ts';
import { HOLLOW_TRIALS } from './trials/hollow.ts';
import { MINE_TRIALS } from './trials/mine.ts';
import type { Trial } from './trials/trial.ts';

export type { Trial };

/** Five to a biome, in the order of play. Each needs only what those before it teach, and its own idea. */
export const TRIALS: readonly Trial[] = [
  ...HOLLOW_TRIALS,
  ...CRYSTAL_TRIALS,
  ...MINE_TRIALS,
  ...GROTTO_TRIALS,
  ...CRYPT_TRIALS,
  ...DEN_TRIALS,
];
