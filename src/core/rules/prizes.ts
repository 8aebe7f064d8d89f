import type { Fighter } from './round.ts';
import { isRelic, type Prize, type PrizeKind } from './scenario.ts';

export const FIGURE_RAISED = {
  sword: 'strength',
  shield: 'defense',
  trophy: 'strength',
  strength: 'strength',
  defense: 'defense',
  speed: 'speed',
  health: 'health',
  potion: 'potions',
  arrows: 'arrows',
} as const satisfies Record<PrizeKind, keyof Fighter>;

/** How much of a prize the hero can take. */
export function prizeGain(hero: Fighter, { kind, amount, upTo = Infinity }: Prize): number {
  return Math.max(0, Math.min(amount, upTo - hero[FIGURE_RAISED[kind]]));
}

/** The prize cut down to what the hero can take, which may be an amount of 0. */
export function prizeTaken(hero: Fighter, prize: Prize): Prize {
  return { ...prize, amount: prizeGain(hero, prize) };
}

export function withPrize<T extends Fighter>(hero: T, prize: Prize): T {
  const { kind } = prize;
  const gain = prizeGain(hero, prize);
  return {
    ...hero,
    [FIGURE_RAISED[kind]]: hero[FIGURE_RAISED[kind]] + gain,
    maxHealth: hero.maxHealth + (kind === 'health' ? gain : 0),
    items: isRelic(kind) ? [...hero.items, kind] : hero.items,
  };
}
