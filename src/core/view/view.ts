import type { Cave, Direction } from '../cave/grid.ts';
import type { Battle, Fighter } from '../rules/round.ts';
import { ANY_HAZARD, BATS, type Foe, PIT, type Rules } from '../rules/scenario.ts';

export type Outcome =
  | 'slew-wumpus'
  | 'slew-dragon'
  | 'died-slaying'
  | 'won-duel'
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
}

export interface Clues {
  readonly draft: number;
  readonly wings: number;
  readonly stench: boolean;
}

// Flags of `View.known`, beside `PIT`, `BATS` and `WUMPUS` for hazards that somebody ran into or shot.

/** Somebody reached the floor, so the hazard flags are complete. A fall teaches this much. */
export const ENTERED = 8;
/** Somebody stood here alive, so the room's exits and clues are known too. */
export const VISITED = 16;
/** The room's foe is dead, or its trophy taken. */
export const CLEARED = 32;

/**
 * All that the players have witnessed, and nothing else. As a `Cave` it holds the lit passages alone: an unseen cell is
 * 0, and a room that nobody has visited has only the exits that were seen from outside.
 */
export interface View extends Cave {
  readonly known: Uint8Array;
  /** Read with `cluesAt`. */
  readonly clues: Uint8Array;
  /** The exits that each hero has walked through: the first hero's in the low four bits, the second's in the high. */
  readonly trodden: Uint8Array;
  /** The rooms whose `known` hazards or clues grew, in order, so that a reader can catch up from where it stopped. */
  readonly sightings: readonly number[];
  /** The rooms in which an arrow is known to have missed. */
  readonly misses: readonly number[];
  readonly rides: readonly { readonly from: number; readonly to: number }[];
  /** Every foe met, by room, in order of meeting. Read the living with `foeAt`. */
  readonly met: ReadonlyMap<number, Foe>;

  readonly rules: Rules;
  readonly fair: boolean;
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

export function packClues({ draft, wings, stench }: Clues): number {
  return draft | (wings << 3) | (stench ? 64 : 0);
}

export function draftOf(packed: number): number {
  return packed & 7;
}

export function wingsOf(packed: number): number {
  return (packed >> 3) & 7;
}

/** As first sensed: it stays in the record after the Wumpus dies. */
export function stenchOf(packed: number): boolean {
  return (packed & 64) !== 0;
}
