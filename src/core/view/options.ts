import { DIRECTIONS, type Direction, hasExit, NOWHERE } from '../cave/grid.ts';
import { destination, LONGEST_SHOT } from '../cave/passages.ts';
import {
  ACTIONS_AT_ROOMS,
  type Action,
  type ActionType,
  actionAt,
  type BattleActionType,
  type Refusal,
} from '../rules/actions.ts';
import { playRound, type Round, skillPrice } from '../rules/round.ts';
import { isHoardOpen } from './crowns.ts';
import { roomsOf } from './floor.ts';
import { floorRefusal } from './floor-options.ts';
import { heroOnTurn, type View } from './view.ts';

export interface Exit {
  readonly dir: Direction;
  readonly room: number;
}

/** The exits of a visited room that lead to another room. */
export function exitsOf(view: View, room: number): Exit[] {
  return DIRECTIONS.map((dir) => ({ dir, room: destination(view, room, dir) })).filter((exit) => exit.room !== NOWHERE);
}

/** Judged from the view alone, so a refusal can give nothing away. */
export function refusalOf(view: View, action: Action): Refusal | null {
  if (view.ending) return 'game-over';
  if (action.type === 'resign') return null;
  if (view.choice && action.type !== 'choose') return 'must-choose';
  if ('at' in action || 'option' in action || action.type === 'descend' || action.type === 'trade') {
    return floorRefusal(view, action);
  }
  const hero = heroOnTurn(view);
  if ('dir' in action) {
    if (view.floor) return 'no-walking';
    if (view.battle) return 'in-battle';
    if (action.type === 'shoot') {
      if (hero.arrows === 0) return 'no-arrows';
      const { distance } = action;
      if (!Number.isInteger(distance) || distance < 1 || distance > LONGEST_SHOT) return 'bad-distance';
    }
    if (!hasExit(view, hero.at, action.dir)) return 'wall';
    return destination(view, hero.at, action.dir) === NOWHERE ? 'returning-tunnel' : null;
  }
  if (action.type === 'shoot' && view.floor && !view.battle)
    return view.wumpus === 'alive' ? 'needs-room' : 'no-battle';
  if (action.type === 'potion' && hero.potions === 0) return 'no-potions';
  if (action.type === 'shoot' && hero.arrows === 0) return 'no-arrows';
  if (view.battle) {
    if (!view.rules.battleActions.includes(action.type)) return 'not-offered';
    return action.type === 'skill' && skillPrice(hero, view.battle) === null ? 'no-focus' : null;
  }
  if (action.type === 'potion') return hero.health < hero.maxHealth ? null : 'full-health';
  return action.type === 'shoot' ? 'needs-aim' : 'no-battle';
}

/** The kinds of action open now, besides resigning. */
export function legalActionTypes(view: View): ActionType[] {
  if (view.ending) return [];
  if (view.battle) return view.rules.battleActions.filter((type) => !refusalOf(view, { type }));
  if (view.choice) return ['choose'];
  if (view.floor) {
    const rooms = roomsOf(view);
    return [
      ...ACTIONS_AT_ROOMS.filter((type) => rooms.some((at) => !refusalOf(view, actionAt(type, at)))),
      ...(['potion', 'trade', 'descend'] as const).filter((type) => !refusalOf(view, { type })),
      ...(isHoardOpen(view) ? (['crown'] as const) : []),
    ];
  }
  const types: ActionType[] = ['move'];
  if (heroOnTurn(view).arrows > 0) types.push('shoot');
  if (!refusalOf(view, { type: 'potion' })) types.push('potion');
  return types;
}

/** Exactly what a battle action would do, or null if it is not legal now. */
export function forecast(view: View, type: BattleActionType): Round | null {
  if (!view.battle || refusalOf(view, { type })) return null;
  return playRound(heroOnTurn(view), view.battle, type, view.rules.blows);
}
