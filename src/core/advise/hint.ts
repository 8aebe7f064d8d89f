import type { Direction } from '../cave/grid.ts';
import type { Note, Proof } from '../reason/proof.ts';
import type { Action, BattleActionType } from '../rules/actions.ts';
import type { Round } from '../rules/round.ts';
import type { Foe, Relic } from '../rules/scenario.ts';

/** `victory` is a fight in a sequence that is known to end with the final foe's defeat. */
export type Purpose = 'victory' | 'prize' | 'passage';

export type Reason =
  /** No proofs are needed where the air is still in a room next to the target. */
  | { readonly kind: 'safe'; readonly proofs: readonly Proof[] }
  | { readonly kind: 'trophy' }
  | { readonly kind: 'shot'; readonly suspects: readonly number[]; readonly arrows: number }
  /** `health` is what the hero keeps, before any prize. */
  | { readonly kind: 'fight' | 'drink'; readonly foe: Foe; readonly purpose: Purpose; readonly health: number }
  | {
      readonly kind: 'blow';
      readonly foe: Foe;
      readonly round: Round;
      readonly rounds: number;
      readonly health: number;
    }
  | { readonly kind: 'outmatched'; readonly foe: Foe; readonly missing: readonly Relic[] }
  /** `opening` is the best action for a hero who would rather fight now, if that can be won. */
  | { readonly kind: 'postpone'; readonly foe: Foe; readonly first: Hint; readonly opening: BattleActionType | null }
  /** `risk` is the estimated chance of dying, from 0 to 1. */
  | { readonly kind: 'gamble'; readonly risk: number; readonly note: Note }
  | { readonly kind: 'bats'; readonly risk: number }
  | { readonly kind: 'hopeless' };

export interface Hint {
  /** Legal now: where the advice is a far room, the first step there. */
  readonly action: Action;
  readonly certain: boolean;
  /** The rooms whose clues matter. */
  readonly clues: readonly number[];
  /** The room to enter, fight in or shoot at; null in battle. */
  readonly target: number | null;
  /** The moves from the hero to the target, or to the room to shoot from. */
  readonly moves: readonly Direction[];
  readonly reason: Reason;
}

/** What could have been known just before an action that proved fatal. */
export interface Hindsight {
  readonly fatal: Action;
  /** The room that was entered, if it was a move. */
  readonly room: number | null;
  /** Why that room was sure to hold a hazard, if it was. */
  readonly proof: Proof | null;
  /** The estimated chance of dying that the move ran. */
  readonly risk: number;
  readonly advice: Hint;
}

export function hintToGo(moves: readonly Direction[], target: number, reason: Reason, clues: readonly number[]): Hint {
  const certain = reason.kind !== 'gamble' && reason.kind !== 'bats';
  return { action: { type: 'move', dir: moves[0] }, certain, clues, target, moves, reason };
}

export function hintToAct(action: Action, reason: Reason): Hint {
  return { action, certain: reason.kind !== 'hopeless', clues: [], target: null, moves: [], reason };
}
