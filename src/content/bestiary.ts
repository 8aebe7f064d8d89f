import type { Figures, Foe, FoeMove, Prize, PrizeKind } from '../core/rules/scenario.ts';

export const HERO_KINDS = ['knight', 'barbarian', 'ranger'] as const;
export type HeroKind = (typeof HERO_KINDS)[number];

interface HeroClass extends Figures {
  readonly potions: number;
  readonly extraArrows: number;
}

export const HEROES: Record<HeroKind, HeroClass> = {
  knight: { name: 'Knight', strength: 7, defense: 3, health: 40, speed: 2, potions: 2, extraArrows: 0 },
  barbarian: { name: 'Barbarian', strength: 9, defense: 1, health: 40, speed: 3, potions: 2, extraArrows: 0 },
  ranger: { name: 'Ranger', strength: 7, defense: 2, health: 42, speed: 7, potions: 2, extraArrows: 2 },
};

export type Stats = readonly [strength: number, defense: number, health: number, speed: number];

export function figures(name: string, [strength, defense, health, speed]: Stats): Figures {
  return { name, strength, defense, health, speed };
}

/** A foe that holds nothing and demands nothing. Its picture is named after it. */
export function creature(name: string, stats: Stats, ...pattern: FoeMove[]): Foe {
  return { ...figures(name, stats), kind: name.toLowerCase(), pattern, prize: null, demands: [], victory: null };
}

/** From weakest to strongest: easier caves draw from the top. */
export const MONSTERS: readonly Foe[] = [
  creature('Slime', [5, 0, 24, 1], 'strike'),
  creature('Goblin', [6, 1, 16, 5], 'strike', 'strike', 'brace'),
  creature('Spider', [6, 1, 15, 8], 'heavy', 'wind-up', 'strike'),
  creature('Wolf', [7, 1, 18, 6], 'strike', 'strike', 'wind-up'),
  creature('Fish-monster', [6, 2, 18, 4], 'strike', 'brace', 'heavy'),
  creature('Orc', [7, 2, 20, 2], 'strike', 'wind-up', 'heavy'),
  creature('Mimic', [7, 3, 15, 5], 'heavy', 'brace', 'strike'),
  creature('Spectre', [8, 5, 12, 6], 'strike', 'strike', 'wind-up'),
  creature('Gargoyle', [7, 3, 18, 4], 'brace', 'strike', 'heavy', 'wind-up'),
  creature('Ogre', [8, 1, 30, 1], 'wind-up', 'heavy', 'strike'),
  creature('Golem', [8, 4, 18, 1], 'wind-up', 'heavy', 'brace', 'strike'),
  creature('Wyvern', [8, 2, 24, 8], 'strike', 'heavy', 'wind-up', 'strike'),
];

export const DRAGONS = {
  easy: creature('Dragon', [8, 3, 50, 4], 'strike', 'wind-up', 'heavy'),
  normal: creature('Dragon', [10, 5, 50, 4], 'strike', 'wind-up', 'heavy', 'brace'),
  hard: creature('Dragon', [12, 6, 65, 4], 'strike', 'heavy', 'wind-up', 'heavy', 'brace'),
};

/** What a dragon comes down to in a cave with no monsters but the guardians. */
export const WEAKEST_DRAGON = { strength: 8, defense: 3, health: 40 };

export const PRIZES: Record<PrizeKind, Prize> = {
  sword: { kind: 'sword', amount: 2 },
  shield: { kind: 'shield', amount: 1 },
  trophy: { kind: 'trophy', amount: 2 },
  strength: { kind: 'strength', amount: 1 },
  defense: { kind: 'defense', amount: 1 },
  speed: { kind: 'speed', amount: 3 },
  health: { kind: 'health', amount: 10 },
  potion: { kind: 'potion', amount: 1, upTo: 4 },
  arrows: { kind: 'arrows', amount: 2, upTo: 7 },
};

export function monster(kind: string): Foe {
  return MONSTERS.find((foe) => foe.kind === kind) ?? DRAGONS.hard;
}
