import { OMEN_ROWS, type OmenRow } from '../content/omens.ts';
import { type Random, shuffle } from '../core/random.ts';
import type { Power } from '../core/rules/powers.ts';

/** An omen for each of these floor numbers, with none twice. */
export function dealOmens(random: Random, numbers: readonly number[]): Power[] {
  const deck = shuffle(random, [...OMEN_ROWS]);
  const fitting = (number: number): OmenRow[] => deck.filter(({ floors }) => floors.includes(number));
  const omens: Power[] = [];
  // The floors with the fewest to choose from go first, so that none is left without.
  for (const [index, number] of [...numbers.entries()].sort(([, a], [, b]) => fitting(a).length - fitting(b).length)) {
    omens[index] = deck.splice(deck.indexOf(fitting(number)[0]), 1)[0].omen;
  }
  return omens;
}
