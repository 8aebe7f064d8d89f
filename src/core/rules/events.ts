import type { Direction } from '../cave/grid.ts';
import type { Clue } from '../view/clues.ts';
import type { Ending, Outcome } from '../view/view.ts';
import type { BattleActionType } from './actions.ts';
import type { NextMove } from './round.ts';
import type { Foe, Prize, Relic } from './scenario.ts';

/** A way through the cave: the direction taken from each cell. */
export interface Walk {
  readonly from: number;
  readonly steps: readonly Direction[];
  readonly to: number;
}

/** Events carry the values that they changed, so a client can play them one by one after the state has moved on. */
export type Happening =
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
    }
  | {
      readonly type: 'foe-acted';
      readonly foe: Foe;
      readonly move: NextMove;
      readonly damage: number;
      /** The hero's. */
      readonly health: number;
      readonly guarded: boolean;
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
