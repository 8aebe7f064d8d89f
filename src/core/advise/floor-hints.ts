import type { Knowledge } from '../reason/knowledge.ts';
import type { RoomAction } from '../rules/actions.ts';
import { WUMPUS } from '../rules/scenario.ts';
import { roomsOf, thingAt } from '../view/floor.ts';
import { refusalOf } from '../view/options.ts';
import { foeAt, type View } from '../view/view.ts';
import type { Hint } from './hint.ts';

/** Every proven move that is legal now, but for entering the room of a monster or a thing. */
export function provenMoves(view: View, knowledge: Knowledge): RoomAction[] {
  return roomsOf(view).flatMap((at): RoomAction[] => {
    if (foeAt(view, at) || thingAt(view, at)) return [];
    const isLair = (knowledge.note(at).certain & WUMPUS) !== 0;
    const type = knowledge.pits.holds(at) ? 'chart' : isLair ? 'shoot' : knowledge.isSafe(at) ? 'enter' : null;
    return type && !refusalOf(view, { type, at }) ? [{ type, at }] : [];
  });
}

/** The easiest of the proven moves. Null where there is none. */
export function reasonOnFloor(view: View, knowledge: Knowledge): Hint | null {
  const [action] = provenMoves(view, knowledge);
  if (!action) return null;
  const hint = { action, certain: true, target: action.at, moves: [] };
  if (action.type === 'shoot') return { ...hint, reason: { kind: 'shot', suspects: [action.at], arrows: 1 } };
  return { ...hint, reason: { kind: action.type === 'chart' ? 'pit' : 'safe' } };
}
