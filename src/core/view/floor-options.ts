import { isRoom } from '../cave/grid.ts';
import type { Action, Refusal, RoomAction } from '../rules/actions.ts';
import { edgesOf } from '../rules/powers.ts';
import { areStairsWon, isCharted, isFoothold, isHidden, isJoined, isShownSafe } from './floor.ts';
import { heroOnTurn, isVisited, type View } from './view.ts';

/** For the actions that only a floor has. */
export function floorRefusal(view: View, action: Action): Refusal | null {
  if (!view.floor) return 'no-floor';
  if (action.type === 'choose') {
    if (!view.choice) return 'no-choice';
    return Number.isInteger(action.option) && view.choice.options[action.option] ? null : 'bad-option';
  }
  if (view.battle) return 'in-battle';
  if ('at' in action) return roomRefusal(view, action);
  if (view.floor.doors.length === 0) return 'no-stairs';
  if (!areStairsWon(view)) return 'stairs-guarded';
  if (action.type === 'descend') return null;
  const { charms, focus, health, maxHealth } = heroOnTurn(view);
  if (edgesOf(charms).trade === 0) return 'no-trade';
  if (focus === 0) return 'no-focus';
  return health < maxHealth ? null : 'full-health';
}

function roomRefusal(view: View, { type, at }: RoomAction): Refusal | null {
  if (type === 'shoot' && view.wumpus !== 'alive') return 'no-wumpus';
  if (!Number.isInteger(at) || at < 0 || at >= view.cells.length) return 'off-board';
  if (!isRoom(view, at)) return 'rock';
  if (isCharted(view, at)) return 'charted';
  if (type === 'enter' ? isFoothold(view, at) : isVisited(view, at)) return 'visited';
  if (isShownSafe(view, at)) {
    if (type !== 'enter') return 'shown-safe';
  } else if (!isHidden(view, at) && type !== 'shoot') return 'shown-wumpus';
  return type !== 'enter' || isJoined(view, at) ? null : 'not-joined';
}
