import { edgesOf, type Power } from '../core/rules/powers.ts';
import { calmDefense, type Fighter } from '../core/rules/round.ts';

/** The hero as a battle would open, with any defense that a charm gives for the Focus held. */
export function asDefended<T extends Fighter & { readonly charms: readonly Power[] }>(hero: T): T {
  return { ...hero, defense: hero.defense + calmDefense(edgesOf(hero.charms).calm, hero.focus) };
}
