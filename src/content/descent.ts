import { TACTICS } from '../core/rules/actions.ts';
import {
  type Figures,
  type Foe,
  type FoeMove,
  type HeroSetup,
  MOST_CARRIED,
  type Prize,
  type Rules,
  type RunRules,
  type Stake,
} from '../core/rules/scenario.ts';
import { creature, type HeroKind, PRIZES, type Stats } from './bestiary.ts';
import type { Biome } from './biomes.ts';

/** Monsters from `first` to `last` of the bestiary, counted from 1, and what this depth adds to them. */
export interface Breed {
  readonly first: number;
  readonly last: number;
  readonly strength: number;
  readonly health: number;
}

export type Ransom = Omit<Stake, 'charm'>;

export interface Post extends Breed {
  /** The sentry gives up one of these when outwitted. */
  readonly ransoms: readonly Ransom[];
  /** About the health that it should cost with Hit and Guard alone. */
  readonly cost: number;
}

export interface Stairhead extends Breed {
  readonly prize: Prize;
  /** About the most health that the guardian may cost with Hit and Guard alone. */
  readonly mostCost: number;
}

export interface Stage {
  readonly biomes: readonly Biome[];
  readonly size: number;
  readonly pits: number;
  readonly stalls: number;
  /** Besides the sentry's riddle, which is chained. */
  readonly compared: number;
  /** How many more stalls may be hard. */
  readonly spareHard: number;
  /** The fewest times that a monster must be fought or sneaked past to settle the floor. */
  readonly gates: number;
  /** How many floors are built at this depth, each of another biome and with another list of prizes. */
  readonly doors: number;
  readonly prizes: readonly (readonly Prize[])[];
  /** What a hero has usually gained by then. */
  readonly grown: Pick<Figures, 'strength' | 'defense' | 'health'>;
  readonly monsters: Breed;
  /** About the health that a point of each is worth from here on. */
  readonly worth: Pick<Figures, 'strength' | 'defense'>;
  readonly fights: {
    /** A monster is made to cost this share of its prize's worth with Hit and Guard alone, and no more than `most`. */
    readonly share: number;
    readonly most: number;
    /** The share of that cost that a hero really pays. It falls as charms make fights cheaper. */
    readonly paid: number;
  };
  /** The bounds of a sneak's price in Focus, and its highest for a guardian. */
  readonly sneaking: { readonly least: number; readonly most: number; readonly guardian: number };
  readonly sentry: Post;
  /** Null in the lair. */
  readonly guardian: Stairhead | null;
}

const { sword, shield, strength, defense, speed, health } = PRIZES;
const potion: Prize = { ...PRIZES.potion, upTo: 6 };
const arrows: Prize = { ...PRIZES.arrows, upTo: MOST_CARRIED };

function times(factor: number, prize: Prize): Prize {
  return { ...prize, amount: factor * prize.amount };
}

function ransoms(focus: number, ...prizes: Prize[]): Ransom[] {
  return [{ focus }, ...prizes.map((prize) => ({ focus: 0, prize }))];
}

const LITTLE_HEALTH: Prize = { ...health, amount: 8 };

const DEEPER: readonly Biome[] = ['hollow', 'crystal', 'mine', 'grotto', 'crypt'];

export const STAGES: readonly Stage[] = [
  {
    doors: 1,
    biomes: ['hollow', 'crystal'],
    size: 6,
    pits: 8,
    stalls: 3,
    compared: 0,
    spareHard: 1,
    gates: 2,
    prizes: [
      [strength, health],
      [strength, potion],
      [strength, times(2, arrows)],
    ],
    grown: { strength: 0, defense: 0, health: 4 },
    monsters: { first: 1, last: 6, strength: 2, health: 0 },
    worth: { strength: 36, defense: 26 },
    fights: { share: 0.6, most: 15, paid: 1 },
    sneaking: { least: 4, most: 7, guardian: 8 },
    sentry: {
      first: 1,
      last: 6,
      strength: 3,
      health: 2,
      cost: 12,
      ransoms: ransoms(14, potion, health),
    },
    guardian: { first: 4, last: 8, strength: 3, health: 6, prize: potion, mostCost: 30 },
  },
  {
    doors: 2,
    biomes: DEEPER,
    size: 7,
    pits: 11,
    stalls: 5,
    compared: 1,
    spareHard: 2,
    gates: 2,
    prizes: [
      [defense, potion, times(2, arrows)],
      [strength, health, potion],
    ],
    grown: { strength: 1, defense: 0, health: 8 },
    monsters: { first: 3, last: 8, strength: 4, health: 6 },
    worth: { strength: 32, defense: 22 },
    fights: { share: 0.95, most: 28, paid: 0.85 },
    sneaking: { least: 6, most: 10, guardian: 13 },
    sentry: {
      first: 3,
      last: 8,
      strength: 4,
      health: 8,
      cost: 14,
      ransoms: ransoms(14, potion, health, defense),
    },
    guardian: { first: 6, last: 10, strength: 8, health: 36, prize: sword, mostCost: 80 },
  },
  {
    doors: 2,
    biomes: DEEPER.filter((biome) => biome !== 'hollow'),
    size: 8,
    pits: 15,
    stalls: 6,
    compared: 2,
    spareHard: 2,
    gates: 2,
    prizes: [
      [strength, health, potion, defense],
      [times(2, potion), times(2, arrows), health, defense],
    ],
    grown: { strength: 3, defense: 1, health: 12 },
    monsters: { first: 5, last: 10, strength: 7, health: 14 },
    worth: { strength: 28, defense: 20 },
    fights: { share: 1.1, most: 32, paid: 0.56 },
    sneaking: { least: 8, most: 13, guardian: 16 },
    sentry: {
      first: 5,
      last: 10,
      strength: 6,
      health: 14,
      cost: 13,
      ransoms: ransoms(14, potion, LITTLE_HEALTH),
    },
    guardian: { first: 8, last: 12, strength: 11, health: 52, prize: times(2, shield), mostCost: 105 },
  },
  {
    doors: 1,
    biomes: ['hollow', 'mine', 'grotto', 'crypt'],
    size: 9,
    pits: 20,
    stalls: 10,
    compared: 3,
    spareHard: 2,
    gates: 3,
    prizes: [
      [potion, potion, times(2, arrows), health, times(2, strength)],
      [potion, health, strength, times(2, strength), times(2, speed)],
      [potion, potion, times(2, defense), times(2, strength), health],
    ],
    grown: { strength: 4, defense: 3, health: 18 },
    monsters: { first: 7, last: 12, strength: 6, health: 18 },
    worth: { strength: 19, defense: 12 },
    fights: { share: 1.05, most: 34, paid: 0.42 },
    sneaking: { least: 9, most: 16, guardian: 0 },
    sentry: {
      first: 7,
      last: 12,
      strength: 7,
      health: 24,
      cost: 12,
      ransoms: ransoms(20, potion, health, times(2, strength)),
    },
    guardian: null,
  },
];

function wyrm(name: string, kind: string, stats: Stats, ...pattern: FoeMove[]): Foe {
  return { ...creature('Dragon', stats, ...pattern), name, kind };
}

/** A run has one of these. Each asks about as much of a hero, but rewards other prizes and charms. */
export const WYRMS: readonly Foe[] = [
  wyrm('Elder Dragon', 'dragon', [27, 4, 99, 8], 'strike', 'heavy', 'strike', 'heavy', 'wind-up', 'heavy'),
  wyrm('Iron Dragon', 'iron-dragon', [26, 7, 92, 4], 'strike', 'brace', 'heavy', 'strike', 'heavy'),
  wyrm('Raging Dragon', 'raging-dragon', [32, 2, 95, 12], 'strike', 'strike', 'heavy', 'wind-up', 'strike'),
  wyrm('Bloated Dragon', 'bloated-dragon', [23, 1, 156, 1], 'strike', 'strike', 'strike', 'heavy'),
  wyrm(
    'Brooding Dragon',
    'brooding-dragon',
    [41, 4, 109, 8],
    'wind-up',
    'strike',
    'wind-up',
    'heavy',
    'brace',
    'strike',
  ),
];

export const RUN_RULES: Rules = {
  blows: 'by-speed',
  battleActions: [...TACTICS, 'skill'],
  losesWithoutArrows: false,
  wumpusPrize: null,
};

export const RUN = { ropes: 2, floorFocus: 5, slipFocus: 3, brazier: 3 } satisfies Partial<RunRules>;
export const BRAZIERS = 3;
/** What each hero has here that differs from a quest. */
export const OUTFITS: Record<HeroKind, Pick<HeroSetup, 'arrows' | 'health' | 'potions'>> = {
  knight: { arrows: 3, potions: 1, health: 49 },
  barbarian: { arrows: 3, potions: 1, health: 43 },
  ranger: { arrows: 4, potions: 1, health: 38 },
};
/** Below the first floor: how many floors have a pit-fed monster, and how many other monsters have a trait. */
export const HUNGRY_SHARE = 0.5;
export const TRAIT_SHARE = 0.45;
/** What may be added to a monster's strength to bring its cost near the mark, the least first. */
export const FITTINGS: readonly number[] = [-6, -5, -4, -3, -2, -1, 0, 1, 2, 3];
/** Faster than any hero, so that no sentry falls for nothing to one great blow. */
export const SENTRY_SPEED = 20;
/** What may be taken from a sentry's strength to bring its cost near the mark. */
export const SENTRY_EASINGS: readonly number[] = [0, 2, 4, 6];
/** What a sentry's cost is multiplied by. The Barbarian's skill takes least off it. */
export const SENTRY_MARKUP: Record<HeroKind, number> = { knight: 2.1, barbarian: 1.2, ranger: 1.85 };
const FOR_ANY_HERO = [
  'pitfall-boots',
  'scholars-lens',
  'trophy-belt',
  'warding-chalk',
  'wyrms-tooth',
  'gorgons-eye',
  'frost-idol',
];
/** The charms that do most for each hero. A sentry with any other would be no choice. */
export const SENTRY_CHARMS: Record<HeroKind, readonly string[]> = {
  knight: [...FOR_ANY_HERO, 'echo-shield', 'brink-stone', 'hunters-tally', 'mirror-scale'],
  barbarian: [...FOR_ANY_HERO, 'war-drum', 'surveyors-blade', 'duellists-spur'],
  ranger: [...FOR_ANY_HERO, 'echo-shield', 'hunters-tally', 'war-drum', 'mirror-scale', 'star-iron'],
};
/** About the health that one Focus saves. The more a hero's skill does with it, the more a sneak must yield. */
export const FOCUS_WORTH: Record<HeroKind, number> = { knight: 0.9, barbarian: 0.9, ranger: 1.3 };
/** What a monster may yield in place of its prize. Arrows are not among them, as a hero who sneaks has too many. */
export const RANSOMS: readonly Prize[] = [
  ...[6, 8, 10, 15].map((amount) => ({ ...health, amount })),
  ...[potion, defense, strength].flatMap((prize) => [prize, times(2, prize)]),
];
/** About the health that one of each is worth on any floor. */
export const SUPPLY_WORTH = { health: 2.3, arrows: 4.5, speed: 3 };
export const CHARMS_OFFERED = 3;

/** A rank has its own hardship and those of all below it. */
export interface Rank {
  readonly name: string;
  readonly text: string;
  /** Added to the health of every monster. */
  readonly health?: number;
  readonly silence?: number;
  readonly ropes?: number;
  readonly chained?: number;
  readonly guardianTraits?: true;
}

export const RANKS: readonly Rank[] = [
  { name: 'Delver', text: 'No hardship.' },
  { name: 'Thick hides', text: 'Every monster has 6 more health.', health: 6 },
  { name: 'Hush', text: 'More rooms are silent.', silence: 0.2 },
  { name: 'Frayed', text: 'You start with one rope.', ropes: 1 },
  { name: 'Riddle', text: 'The lair has a second riddle, which its sentry does not spare.', chained: 1 },
  { name: 'Warlords', text: 'Guardians have traits.', guardianTraits: true },
];
