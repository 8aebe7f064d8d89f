import { isSneakedPast, partnerOf } from '../core/view/floor.ts';
import { battleAt } from '../core/view/foes.ts';
import { foeAt, heroOnTurn, type View } from '../core/view/view.ts';
import { fightAt } from './fights.ts';

/** An easy fight costs at most this share of the hero's health. */
const EASY_SHARE = 1 / 3;

/** What a fight would give up beside health, or else that it is `dear`. */
export type SecondPress = 'sentry' | 'ransom' | 'pair' | 'shove' | 'dear';

/** Why this monster's cost takes a second press. Null for an easy fight that gives nothing up. */
export function secondPressFor(view: View, room: number): SecondPress | null {
  const foe = foeAt(view, room);
  if (foe?.stake) return 'sentry';
  if (foe?.ransom && isSneakedPast(view, room)) return 'ransom';
  if (partnerOf(view, room) !== undefined) return 'pair';
  if (foe && battleAt(view, room).edges.shove > 0) return 'shove';
  return (fightAt(view, room)?.cost ?? Infinity) <= EASY_SHARE * heroOnTurn(view).health ? null : 'dear';
}
