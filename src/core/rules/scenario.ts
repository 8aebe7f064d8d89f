import type { Cave } from '../cave/grid.ts';
import type { ClueKind } from '../view/clues.ts';
import type { BattleActionType } from './actions.ts';
import type { Power, Skill } from './powers.ts';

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

/** The most arrows that a charm can bring a hero to. */
export const MOST_CARRIED = 9;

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
  readonly role?: Role;
  readonly trait?: Power;
  readonly stake?: Stake;
  /** The Focus that sneaking past it costs. Only a monster with this can be sneaked past or cornered. */
  readonly wariness?: number;
  /** Once it is both sneaked past and cornered, it gives this up and leaves with its prize. Never a relic. */
  readonly ransom?: Prize;
  /** It cannot be shoved. Nor can a guardian or the final foe. */
  readonly firm?: true;
  /** Of a pair: the other flees as soon as this one is sneaked past, so that its clue is there to corner this one by. */
  readonly parts?: true;
}

/** A sentry gives one or the other: its charm if it is beaten, or the rest once every room that it counts is settled. */
export interface Stake {
  readonly charm: Power;
  /** 0 where it gives a prize instead. */
  readonly focus: number;
  /** Never a relic. */
  readonly prize?: Prize;
}

/** A guardian stands on the stairs. The floor can be solved round a sentry. Beating one of a pair drives off the other. */
export const ROLES = ['guardian', 'sentry', 'paired'] as const;
export type Role = (typeof ROLES)[number];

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

export function planClues(byCell: readonly (readonly ClueKind[])[]): CluePlan {
  const sets: (readonly ClueKind[])[] = [];
  const setOf = new Uint8Array(byCell.length);
  byCell.forEach((kinds, cell) => {
    const index = sets.findIndex((set) => set.length === kinds.length && set.every((kind, at) => kind === kinds[at]));
    setOf[cell] = index < 0 ? sets.push(kinds) - 1 : index;
  });
  return { sets, setOf };
}

export const THING_KINDS = ['stairs', 'chest', 'brazier'] as const;

export interface Thing {
  readonly kind: (typeof THING_KINDS)[number];
  readonly room: number;
}

/** A wager, which is never given back. */
export interface Crown {
  /** Names the crown. From then on it holds as an omen does. */
  readonly boon: Power;
  /** It holds only in the battle with the final foe. */
  readonly curse: Power;
}

/** What makes a map a floor: it is seen whole, and its rooms are entered and charted with no walking. */
export interface FloorPlan {
  readonly number: number;
  /** Names the pictures and the words. */
  readonly biome: string;
  /** The highest grade of step that it needs. */
  readonly grade: 1 | 2 | 3;
  readonly start: number;
  /** Safe rooms whose clues are shown from the start. */
  readonly carved: readonly number[];
  readonly things: readonly Thing[];
  /** What the chest offers. */
  readonly charms: readonly Power[];
  /** Where the stairs lead, as indices into the run's `levels`. */
  readonly doors: readonly number[];
  /** A rule of this floor alone. It never touches the battle with the final foe. */
  readonly omen?: Power;
  /** Only the last floor has one. */
  readonly hoard?: readonly Crown[];
  /** A brazier opens the hoard for one crown, until the next move, and a slip seals it. Without this, it is always open. */
  readonly crownsAtBraziers?: true;
}

/** One map with its secrets. */
export interface Level {
  readonly cave: Cave;
  /** For each cell, `PIT`, `BATS` and `WUMPUS` as flags. */
  readonly hazards: Uint8Array;
  /** For each cell, 0 or one more than an index into `foes`. Many cells may share an entry. */
  readonly occupants: Uint8Array;
  readonly foes: readonly Foe[];
  /** Without it, every room shows a draft, wings and a stench. */
  readonly clues?: CluePlan;
  readonly floor?: FloorPlan;
}

/** The figures of a game of several floors, in which pits give Focus and slips cost ropes. */
export interface RunRules {
  readonly skill: Skill;
  readonly ropes: number;
  /** The Focus that reaching a floor gives, the first included. */
  readonly floorFocus?: number;
  /** The most Focus that a slip costs. */
  readonly slipFocus: number;
  /** What each brazier takes from the final foe's strength. */
  readonly brazier: number;
  /** Those held from the start. */
  readonly charms: readonly Power[];
}

export interface RunPlan extends RunRules {
  /** Every floor below the first, behind whichever door. */
  readonly levels: readonly Level[];
}

/** A whole game before its first move, as plain data. A battle alone is a cave of one room with the foe in it. */
export interface Scenario extends Level {
  readonly run?: RunPlan;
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
