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

/** In a run: pays Focus for a way through a living monster's room. */
export interface Sneak {
  readonly type: 'sneak';
  readonly at: number;
}

export const ACTIONS_AT_ROOMS = ['enter', 'chart', 'shoot', 'sneak'] as const;
export type TypeAtRoom = (typeof ACTIONS_AT_ROOMS)[number];

export function actionAt(type: TypeAtRoom, at: number): RoomAction | Sneak {
  return { type, at } as RoomAction | Sneak;
}

/** `choose` answers the view's choice, and `crown` takes from the floor's hoard. */
export const ACTIONS_WITH_OPTIONS = ['choose', 'crown'] as const;

export interface Choose {
  readonly type: (typeof ACTIONS_WITH_OPTIONS)[number];
  readonly option: number;
}

/** `trade` gives one Focus for health, for a hero with the charm. */
export const PLAIN_ACTIONS = [...BATTLE_ACTIONS, 'resign', 'descend', 'trade'] as const;

export type Action = Move | AimedShot | RoomAction | Sneak | Choose | { readonly type: (typeof PLAIN_ACTIONS)[number] };
export type ActionType = Action['type'];

export function isRoomAction(action: Action): action is RoomAction {
  return 'at' in action && action.type !== 'sneak';
}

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
  | 'no-monster'
  | 'watchful'
  | 'sneaked'
  | 'sneak-too-dear'
  | 'no-stairs'
  | 'stairs-guarded'
  | 'no-trade'
  | 'must-choose'
  | 'no-choice'
  | 'bad-option'
  | 'no-hoard'
  | 'hoard-shut'
  | 'hoard-sealed'
  | 'crowned'
  | 'final'
  | 'nothing-to-undo'
  | 'undo-between-humans';
