import { isRoom } from '../cave/grid.ts';
import type { Action, Refusal, RoomAction } from '../rules/actions.ts';
import { edgesOf } from '../rules/powers.ts';
import { crownsWorn, hoardOf, isHoardOpen, isHoardSealed } from './crowns.ts';
import { areStairsWon, isCharted, isFoothold, isHidden, isJoined, isShownSafe, isSneakedPast } from './floor.ts';
import { sneakPrice } from './stealth.ts';
import { foeAt, heroOnTurn, isVisited, type View } from './view.ts';

/** For the actions that only a floor has. */
export function floorRefusal(view: View, action: Action): Refusal | null {
  if (!view.floor) return 'no-floor';
  if (action.type === 'choose') {
    if (!view.choice) return 'no-choice';
    return Number.isInteger(action.option) && view.choice.options[action.option] ? null : 'bad-option';
  }
  if (view.battle) return 'in-battle';
  if ('option' in action) return crownRefusal(view, action.option);
  if (action.type === 'sneak') return sneakRefusal(view, action.at);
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
  const misplaced = placeRefusal(view, at);
  if (misplaced) return misplaced;
  if (isCharted(view, at)) return 'charted';
  if (type === 'enter' ? isFoothold(view, at) : isVisited(view, at)) return 'visited';
  if (isShownSafe(view, at)) {
    if (type !== 'enter') return 'shown-safe';
  } else if (!isHidden(view, at) && type !== 'shoot') return 'shown-wumpus';
  return type !== 'enter' || isJoined(view, at) ? null : 'not-joined';
}

function sneakRefusal(view: View, at: number): Refusal | null {
  const misplaced = placeRefusal(view, at);
  if (misplaced) return misplaced;
  if (!foeAt(view, at)) return 'no-monster';
  const price = sneakPrice(view, at);
  if (price === null) return 'watchful';
  if (isSneakedPast(view, at)) return 'sneaked';
  if (!isJoined(view, at)) return 'not-joined';
  return heroOnTurn(view).focus < price ? 'sneak-too-dear' : null;
}

function crownRefusal(view: View, option: number): Refusal | null {
  const hoard = hoardOf(view);
  if (hoard.length === 0) return 'no-hoard';
  if (!Number.isInteger(option) || !hoard[option]) return 'bad-option';
  if (crownsWorn(view).includes(hoard[option])) return 'crowned';
  if (isHoardSealed(view)) return 'hoard-sealed';
  return isHoardOpen(view) ? null : 'hoard-shut';
}

function placeRefusal(view: View, at: number): Refusal | null {
  if (!Number.isInteger(at) || at < 0 || at >= view.cells.length) return 'off-board';
  return isRoom(view, at) ? null : 'rock';
}
