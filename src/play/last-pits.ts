import { isHidden, pitsLeft, roomsOf } from '../core/view/floor.ts';
import { sparingSentry } from '../core/view/sentries.ts';
import type { View } from '../core/view/view.ts';
import type { Match } from './match.ts';
import { type Journey, travel } from './travel.ts';

/** The hidden rooms, if there are just as many as pits left. It rests only on what is shown, so it can never slip. */
export function hiddenPits(view: View): number[] {
  if (!view.floor || view.battle || view.choice || view.ending) return [];
  const hidden = roomsOf(view).filter((room) => isHidden(view, room));
  return hidden.length === pitsLeft(view) ? hidden : [];
}

/** Those that one press charts. */
export function lastPits(view: View): readonly number[] {
  return sparingSentry(view, hiddenPits(view));
}

/** Those that a client points out. Before the first move it would solve a floor that the player has not looked at. */
export function offeredLastPits({ view, actions }: Match): readonly number[] {
  return actions.length > 0 ? lastPits(view) : [];
}

/** Charts them in reading order, as one gesture. Null where there are none. */
export function chartLastPits(match: Match): Journey | null {
  const turns = lastPits(match.view).flatMap(
    (at, index) => travel(match, [{ type: 'chart', at }], { laterLeg: index > 0 }).turns,
  );
  return turns.length > 0 ? { turns, stopped: true, refusal: null } : null;
}
