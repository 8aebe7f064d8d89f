import type { Direction } from '../cave/grid.ts';
import type { Clue } from '../view/clues.ts';
import type { Gain } from '../view/omens.ts';
import type { Choice, Ending, Outcome } from '../view/view.ts';
import type { BattleActionType, RoomAction } from './actions.ts';
import type { Power } from './powers.ts';
import type { NextMove } from './round.ts';
import type { Crown, Foe, Prize, Relic } from './scenario.ts';

/** A way through the cave: the direction taken from each cell. */
export interface Walk {
  readonly from: number;
  readonly steps: readonly Direction[];
  readonly to: number;
}

export type FloorHappening =
  | { readonly type: 'entered'; readonly from: number; readonly at: number }
  /** The rooms that opened by themselves, each wave joined to the one before. */
  | { readonly type: 'rippled'; readonly waves: readonly (readonly number[])[] }
  /** `gain` is null outside a run, and `left` is how many pits are still to chart. */
  | { readonly type: 'charted'; readonly at: number; readonly left: number; readonly gain: Gain | null }
  /** `truth` is the room's hazard as a flag, or 0. `cost` is null outside a run, and for the slip that ends one. */
  | {
      readonly type: 'slipped';
      readonly at: number;
      readonly deed: RoomAction['type'];
      readonly truth: number;
      readonly cost: { readonly ropesLeft: number; readonly focus: number; readonly sealed: boolean } | null;
    }
  | { readonly type: 'slew'; readonly at: number }
  /** Clues that have just told all that they can. */
  | { readonly type: 'dimmed'; readonly clues: readonly Clue[] }
  | { readonly type: 'driven-off'; readonly at: number; readonly foe: Foe }
  /** `focus` is what the sentry or cornered monster gave up, or else `prize`, cut down to what the hero could take. */
  | {
      readonly type: 'outwitted';
      readonly at: number;
      readonly foe: Foe;
      readonly focus: number;
      readonly prize?: Prize;
    }
  /** `focus` is what it cost. */
  | {
      readonly type: 'sneaked';
      readonly at: number;
      readonly foe: Foe;
      readonly focus: number;
      readonly clues: readonly Clue[];
    }
  | { readonly type: 'cornered'; readonly at: number; readonly foe: Foe }
  | { readonly type: 'lit'; readonly at: number; readonly weakened: number }
  | { readonly type: 'sealed'; readonly at: number }
  | { readonly type: 'offered'; readonly choice: Choice }
  | { readonly type: 'charmed'; readonly charm: Power }
  | { readonly type: 'crowned'; readonly crown: Crown }
  /** A charm, an omen or a crown has given something. */
  | {
      readonly type: 'favoured';
      readonly charm: Power;
      readonly figure: 'health' | 'arrows' | 'focus';
      readonly amount: number;
    }
  /** `health` is the part of the price that was paid in health. */
  | { readonly type: 'spent'; readonly focus: number; readonly health: number }
  /** The hero has come under a floor's omen. */
  | { readonly type: 'foretold'; readonly omen: Power }
  /** `focus` is what the stairs took. */
  | { readonly type: 'drained'; readonly omen: Power; readonly focus: number }
  /** The events before it speak of the floor above, whose map the view no longer holds. `focus` is gained. */
  | { readonly type: 'descended'; readonly number: number; readonly biome: string; readonly focus: number };

/** Events carry the values that they changed, so a client can play them one by one after the state has moved on. */
export type Happening =
  | FloorHappening
  | { readonly type: 'began'; readonly at: number }
  | ({ readonly type: 'moved' } & Walk)
  | ({ readonly type: 'fled' } & Walk)
  | { readonly type: 'ducked' | 'fell' | 'eaten'; readonly at: number }
  | { readonly type: 'carried'; readonly from: number; readonly to: number }
  | { readonly type: 'sensed'; readonly at: number; readonly firstVisit: boolean; readonly clues: readonly Clue[] }
  /** The walk is the part of the flight that runs along known passages. */
  | ({ readonly type: 'shot'; readonly distance: number; readonly hit: boolean; readonly arrows: number } & Walk)
  | { readonly type: 'met'; readonly at: number; readonly foe: Foe }
  | { readonly type: 'chose'; readonly action: BattleActionType; readonly foe: Foe }
  | {
      readonly type: 'dealt';
      readonly foe: Foe;
      readonly damage: number;
      readonly health: number;
      readonly arrow: boolean;
      /** The foe was shoved into a pit. */
      readonly shoved?: boolean;
    }
  | {
      readonly type: 'foe-acted';
      readonly foe: Foe;
      readonly move: NextMove;
      readonly damage: number;
      /** The hero's. */
      readonly health: number;
      readonly guarded: boolean;
      /** It struck as it died. */
      readonly dying?: boolean;
    }
  | { readonly type: 'drank'; readonly healed: number; readonly health: number }
  | { readonly type: 'doomed'; readonly foe: Foe; readonly missing: readonly Relic[] }
  | { readonly type: 'defeated'; readonly at: number; readonly foe: Foe }
  | { readonly type: 'gained'; readonly prize: Prize; readonly amount: number }
  | { readonly type: 'out'; readonly outcome: Outcome }
  | { readonly type: 'turn' }
  | ({ readonly type: 'ended' } & Ending);

/** `player` is whom it happened to. */
export type GameEvent = Happening & { readonly player: number };
export type EventOf<T extends GameEvent['type']> = GameEvent & { readonly type: T };
