import type { Direction } from '../cave/grid.ts';

/** What a battle offers where blows go by speed. */
export const TACTICS = ['hit', 'guard', 'potion', 'shoot', 'run'] as const;
export const BATTLE_ACTIONS = [...TACTICS, 'wait'] as const;
export type BattleActionType = (typeof BATTLE_ACTIONS)[number];

export interface Move {
  readonly type: 'move';
  readonly dir: Direction;
}

/** A shot through the cave. In battle, `shoot` has no aim. */
export interface AimedShot {
  readonly type: 'shoot';
  readonly dir: Direction;
  readonly distance: number;
}

export type Action = Move | AimedShot | { readonly type: BattleActionType | 'resign' };
export type ActionType = Action['type'];

/** Why an action or an undo changed nothing. */
export type Refusal =
  | 'game-over'
  | 'wall'
  | 'returning-tunnel'
  | 'bad-distance'
  | 'needs-aim'
  | 'no-arrows'
  | 'no-potions'
  | 'full-health'
  | 'in-battle'
  | 'no-battle'
  | 'not-offered'
  | 'nothing-to-undo'
  | 'undo-between-humans';
