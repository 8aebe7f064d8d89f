import type { Prize } from '../core/rules/scenario.ts';

const MOST_SUPPLIES = 9;

/** The hints search a battle for each count of potions and arrows, so no prize may raise them without end. */
export function suppliesFault(prizes: readonly (Prize | null)[]): string | null {
  const isEndless = (prize: Prize | null): boolean =>
    (prize?.kind === 'potion' || prize?.kind === 'arrows') && (prize.upTo ?? Infinity) > MOST_SUPPLIES;
  return prizes.some(isEndless) ? `its potions or arrows do not stop at ${MOST_SUPPLIES}` : null;
}
