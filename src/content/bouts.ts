import type { Figures, Foe } from '../core/rules/scenario.ts';
import { creature, figures, HEROES, type HeroKind, monster, type Stats } from './bestiary.ts';

export interface Pairing {
  readonly hero: Figures & { readonly kind: string; readonly potions: number; readonly arrows: number };
  readonly foe: Foe;
}

export interface Bout extends Pairing {
  /** The most health that a winner can keep. */
  readonly par: number;
}

type Pack = readonly [potions: number, arrows: number];

function bout(
  kind: HeroKind,
  stats: Stats,
  [potions, arrows]: Pack,
  foeKind: string,
  foeStats: Stats,
  par: number,
): Bout {
  const foe = monster(foeKind);
  return {
    hero: { ...figures(HEROES[kind].name, stats), kind, potions, arrows },
    foe: { ...foe, ...figures(foe.name, foeStats) },
    par,
  };
}

export const BOUTS: readonly Bout[] = [
  bout('barbarian', [9, 1, 22, 3], [0, 0], 'slime', [5, 0, 24, 1], 14),
  bout('knight', [7, 3, 22, 2], [0, 0], 'orc', [7, 2, 20, 2], 12),
  bout('knight', [7, 3, 22, 2], [0, 0], 'ogre', [8, 1, 32, 1], 8),
  bout('ranger', [7, 2, 18, 7], [1, 0], 'wolf', [7, 1, 32, 6], 7),
  bout('ranger', [7, 2, 22, 7], [0, 2], 'spectre', [8, 5, 16, 6], 13),
  bout('ranger', [7, 2, 32, 7], [0, 1], 'mimic', [7, 3, 25, 5], 4),
  bout('barbarian', [9, 1, 16, 3], [1, 0], 'goblin', [7, 2, 22, 5], 3),
  bout('barbarian', [9, 1, 22, 3], [1, 0], 'spider', [7, 1, 25, 8], 1),
  bout('knight', [7, 3, 16, 2], [0, 1], 'fish-monster', [7, 2, 22, 4], 2),
  bout('knight', [7, 3, 16, 2], [1, 1], 'gargoyle', [8, 3, 20, 4], 2),
  bout('ranger', [7, 2, 22, 7], [1, 2], 'golem', [8, 4, 28, 1], 7),
  bout('barbarian', [11, 3, 42, 3], [2, 2], 'dragon', [11, 5, 50, 4], 2),
];

export const CLASSIC: Pairing = {
  hero: { ...figures('Barbarian', [5, 3, 20, 2]), kind: 'barbarian', potions: 0, arrows: 0 },
  foe: creature('Dragon', [7, 4, 50, 1], 'strike'),
};
