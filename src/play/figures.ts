import { edgesOf, type Power } from '../core/rules/powers.ts';
import type { Fighter } from '../core/rules/round.ts';

/** The hero as a battle would open, with any defense that a charm gives for the Focus held. */
export function asDefended<T extends Fighter & { readonly charms: readonly Power[] }>(hero: T): T {
  const { calm } = edgesOf(hero.charms);
  return calm > 0 && hero.focus >= calm ? { ...hero, defense: hero.defense + 1 } : hero;
}
