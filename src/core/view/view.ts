import type { Cave, Direction } from '../cave/grid.ts';
import type { Power } from '../rules/powers.ts';
import type { Battle, Fighter } from '../rules/round.ts';
import {
  ANY_HAZARD,
  BATS,
  type Crown,
  type Depth,
  type FloorPlan,
  type Foe,
  type Landmark,
  PIT,
  type Prize,
  type Rules,
  type RunRules,
} from '../rules/scenario.ts';
import type { ClueKind, ClueLayer } from './clues.ts';

export type Outcome =
  | 'slew-wumpus'
  | 'slew-dragon'
  | 'died-slaying'
  | 'won-duel'
  | 'solved'
  | 'slipped'
  | 'pit'
  | 'eaten'
  | 'no-arrows'
  | 'outraced'
  | 'killed'
  | 'fled'
  | 'stalemate'
  | 'resigned';

export interface Ending {
  readonly status: 'won' | 'lost' | 'draw';
  readonly outcome: Outcome;
  readonly winner: number | null;
}

export interface Hero extends Fighter {
  readonly kind: string;
  readonly computer: boolean;
  readonly start: number;
  readonly at: number;
  readonly out: Outcome | null;
  readonly ropes: number;
  readonly charms: readonly Power[];
}

/** What shows of the floor behind it. */
export interface Door extends Pick<FloorPlan, 'biome' | 'omen'> {
  /** On the last floor, the final foe. */
  readonly guardian: Foe;
  readonly prizes: readonly Prize[];
  /** The prizes of the pair, of which one can be won. They are not among `prizes`. */
  readonly either: readonly Prize[];
}

export type Choice =
  | { readonly of: 'charm'; readonly options: readonly Power[] }
  | { readonly of: 'door'; readonly options: readonly Door[] };

/** How one floor has gone. */
export interface FloorStory extends Pick<FloorPlan, 'number' | 'biome' | 'omen'> {
  readonly pits: number;
  readonly charted: number;
  readonly slips: number;
  readonly beaten: readonly Foe[];
  readonly outwitted: Foe | null;
  /** From the chest. */
  readonly charm: Power | null;
  /** The hero's, on leaving or so far. */
  readonly health: number;
}

/** Read it with `floor.ts`. Its monsters are all in `View.met` from the start. */
export interface FloorView extends Omit<FloorPlan, 'charms' | 'doors'> {
  readonly doors: readonly Door[];
  /** The kinds of clue that each monster hides. */
  readonly veiled: ReadonlyMap<number, readonly ClueKind[]>;
  /** The rooms of the slips, in order. */
  readonly slips: readonly number[];
  readonly beaten: readonly Foe[];
  /** The rooms of the monsters that the hero has sneaked past. */
  readonly sneaked: readonly number[];
  /** Taken from this floor's chest. */
  readonly charm: Power | null;
  /** Taken from the hoard, in order. */
  readonly crowns: readonly Crown[];
  /** The hero has lit a brazier, and since done nothing but drink. */
  readonly isBrazierFresh: boolean;
  readonly hasShoved: boolean;
  /** How many rooms opened by themselves as the hero arrived. */
  readonly openOnArrival: number;
}

export interface RunView extends RunRules {
  readonly floors: number;
  /** For each floor, the fewest behind any door. */
  readonly pits: readonly number[];
  readonly braziers: number;
  /** How many the lair's hoard holds. */
  readonly crowns: number;
  /** The relics that the guardians hold, behind whichever door. */
  readonly relics: readonly Prize[];
  /** The floors that were left. */
  readonly stories: readonly FloorStory[];
}

// Flags of `View.known`, beside `PIT`, `BATS` and `WUMPUS` for hazards that somebody ran into or shot.

/** The room's hazard flags are complete: somebody entered it, even if only to die there, or a floor shows it. */
export const ENTERED = 8;
/** Somebody stood here alive, so the room's exits and clues are known too. */
export const VISITED = 16;
/** The room's foe is dead, or its trophy taken. */
export const CLEARED = 32;

/**
 * All that the players have witnessed, and nothing else. As a `Cave` it holds the lit passages alone: an unseen cell is
 * 0, and a room that nobody has visited has only the exits that were seen from outside. The exception is
 * a cave with clues that count other than adjacent rooms: those need a map, so its whole shape shows from the start.
 */
export interface View extends Cave {
  readonly known: Uint8Array;
  /** A layer for each kind of clue in this cave. Read with `cluesAt`. */
  readonly clues: readonly ClueLayer[];
  /** The exits that each hero has walked through: the first hero's in the low four bits, the second's in the high. */
  readonly trodden: Uint8Array;
  /** The rooms whose `known` hazards or clues grew, in order, so that a reader can catch up from where it stopped. */
  readonly sightings: readonly number[];
  /** The rooms in which an arrow is known to have missed. */
  readonly misses: readonly number[];
  readonly rides: readonly { readonly from: number; readonly to: number }[];
  /** Every foe met, by room, in order of meeting. Read the living with `foeAt`. */
  readonly met: ReadonlyMap<number, Foe>;

  /** Null in a cave. On the way down, this and all of the map's fields are replaced. */
  readonly floor: FloorView | null;
  readonly run: RunView | null;
  /** While there is one, choosing is all that can be done. */
  readonly choice: Choice | null;

  readonly rules: Rules;
  readonly fair: boolean;
  readonly depth: Depth | null;
  readonly landmarks: readonly Landmark[];
  readonly totals: { readonly pits: number; readonly bats: number; readonly foes: number };
  /** The foe whose defeat wins, known by its figures from the start. */
  readonly finalFoe: Foe | null;
  readonly wumpus: 'alive' | 'dead' | 'none';

  readonly heroes: readonly Hero[];
  /** Whose turn it is. */
  readonly player: number;
  readonly battle: Battle | null;
  /** The exit by which the hero would leave this battle, or null where running forfeits. */
  readonly retreat: Direction | null;
  readonly ending: Ending | null;
}

export function heroOnTurn(view: View): Hero {
  return view.heroes[view.player];
}

export function hasTwoHumans(view: View): boolean {
  return view.heroes.filter((hero) => !hero.computer).length > 1;
}

export function isVisited(view: View, room: number): boolean {
  return (view.known[room] & VISITED) !== 0;
}

export function foeAt(view: View, room: number): Foe | undefined {
  return view.known[room] & CLEARED ? undefined : view.met.get(room);
}

/** The kinds of hazard that can still harm a hero, as flags. */
export function livingHazards(view: View): number {
  return view.wumpus === 'alive' ? ANY_HAZARD : PIT | BATS;
}
