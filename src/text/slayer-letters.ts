import { type Direction, EAST, NORTH, SOUTH, WEST } from '../core/cave/grid.ts';
import type { BattleActionType } from '../core/rules/actions.ts';

export const MOVE_OPTIONS: Readonly<Record<string, Direction>> = { l: WEST, r: EAST, u: NORTH, d: SOUTH };
export const ENCOUNTER_OPTIONS: Readonly<Record<string, BattleActionType>> = { a: 'wait', b: 'hit', c: 'run' };
