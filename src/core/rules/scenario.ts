import type { Cave } from '../cave/grid.ts';
import type { ClueKind } from '../view/clues.ts';
import type { BattleActionType } from './actions.ts';

export const PIT = 1;
export const BATS = 2;
export const WUMPUS = 4;
export type Hazard = typeof PIT | typeof BATS | typeof WUMPUS;
export const HAZARDS: readonly Hazard[] = [PIT, BATS, WUMPUS];
export const ANY_HAZARD = PIT | BATS | WUMPUS;

export const RELICS = ['sword', 'shield'] as const;
export type Relic = (typeof RELICS)[number];

export const PRIZE_KINDS = [...RELICS, 'trophy', 'strength', 'defense', 'speed', 'health', 'potion', 'arrows'] as const;
export type PrizeKind = (typeof PRIZE_KINDS)[number];

export function isRelic(kind: PrizeKind): kind is Relic {
  return (RELICS as readonly PrizeKind[]).includes(kind);
}

export interface Prize {
  readonly kind: PrizeKind;
  readonly amount: number;
  /** The prize raises its figure no higher than this. */
  readonly upTo?: number;
}

export const FOE_MOVES = ['strike', 'heavy', 'wind-up', 'brace'] as const;
export type FoeMove = (typeof FOE_MOVES)[number];

export interface Figures {
  readonly name: string;
  readonly strength: number;
  readonly defense: number;
  readonly health: number;
  readonly speed: number;
}

export interface Foe extends Figures {
  /** Names the picture. */
  readonly kind: string;
  readonly pattern: readonly FoeMove[];
  readonly prize: Prize | null;
  /** It kills a hero who lacks any of these. */
  readonly demands: readonly Relic[];
  /** Set on the foe whose defeat wins the game. */
  readonly victory: 'slew-dragon' | 'won-duel' | null;
}

export interface HeroSetup extends Figures {
  /** Names the picture. */
  readonly kind: string;
  readonly start: number;
  readonly potions: number;
  readonly arrows: number;
  readonly computer: boolean;
}

/** The mechanics that differ between games. Players know all of them. */
export interface Rules {
  /** With `traded` blows both land, even if the first one kills. */
  readonly blows: 'by-speed' | 'traded';
  readonly battleActions: readonly BattleActionType[];
  readonly losesWithoutArrows: boolean;
  /** What the dead Wumpus's room holds. Where it holds nothing, the kill wins the game. */
  readonly wumpusPrize: Prize | null;
  /** The rooms of the final foe and of those that hold relics are shown from the start. */
  readonly showsLandmarks?: boolean;
}

/** How often a player must stop and think on the way to the goal, and how many of those times must compare clues. */
export interface Depth {
  readonly stalls: number;
  readonly compared: number;
}

/** Which clues each room shows. An empty set makes a room silent. */
export interface CluePlan {
  readonly sets: readonly (readonly ClueKind[])[];
  /** For each cell, an index into `sets`. */
  readonly setOf: Uint8Array;
}

/** A whole game before its first move, as plain data. A battle alone is a cave of one room with the foe in it. */
export interface Scenario {
  readonly cave: Cave;
  /** For each cell, `PIT`, `BATS` and `WUMPUS` as flags. */
  readonly hazards: Uint8Array;
  /** For each cell, 0 or one more than an index into `foes`. Many cells may share an entry. */
  readonly occupants: Uint8Array;
  readonly foes: readonly Foe[];
  /** Without it, every room shows a draft, wings and a stench. */
  readonly clues?: CluePlan;
  readonly heroes: readonly HeroSetup[];
  readonly rules: Rules;
  readonly batSeed: string;
  /** Following the hints from the start is proven to win. */
  readonly fair: boolean;
  /** Left out where it was not measured. */
  readonly depth?: Depth;
}

/** A room shown from the start. It stays listed once its foe is beaten, when the room is `CLEARED`. */
export interface Landmark {
  readonly room: number;
  readonly holds: Relic | 'dragon';
}

export function landmarksOf({ rules, foes, occupants }: Scenario): Landmark[] {
  if (!rules.showsLandmarks) return [];
  return [...RELICS, 'dragon' as const].flatMap((holds) => {
    const index = foes.findIndex((foe) => (foe.victory ? 'dragon' : foe.prize?.kind) === holds);
    const room = index < 0 ? index : occupants.indexOf(index + 1);
    return room < 0 ? [] : [{ room, holds }];
  });
}
