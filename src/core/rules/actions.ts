import type { Direction } from '../cave/grid.ts';

/** What a battle offers where blows go by speed. */
export const TACTICS = ['hit', 'guard', 'potion', 'shoot', 'run'] as const;
export const BATTLE_ACTIONS = [...TACTICS, 'wait', 'skill'] as const;
export type BattleActionType = (typeof BATTLE_ACTIONS)[number];

export function isBattleAction(type: string): type is BattleActionType {
  return (BATTLE_ACTIONS as readonly string[]).includes(type);
}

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

/** On a floor. A shot is at the Wumpus, and spends no arrow. */
export interface RoomAction {
  readonly type: 'enter' | 'chart' | 'shoot';
  readonly at: number;
}

export interface Choose {
  readonly type: 'choose';
  readonly option: number;
}

/** `trade` gives one Focus for health, for a hero with the charm. */
export const PLAIN_ACTIONS = [...BATTLE_ACTIONS, 'resign', 'descend', 'trade'] as const;

export type Action = Move | AimedShot | RoomAction | Choose | { readonly type: (typeof PLAIN_ACTIONS)[number] };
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
  | 'no-floor'
  | 'no-walking'
  | 'needs-room'
  | 'off-board'
  | 'rock'
  | 'not-joined'
  | 'visited'
  | 'charted'
  | 'shown-safe'
  | 'shown-wumpus'
  | 'no-wumpus'
  | 'no-focus'
  | 'no-stairs'
  | 'stairs-guarded'
  | 'no-trade'
  | 'must-choose'
  | 'no-choice'
  | 'bad-option'
  | 'final'
  | 'nothing-to-undo'
  | 'undo-between-humans';
