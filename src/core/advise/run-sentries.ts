import type { Knowledge } from '../reason/knowledge.ts';
import type { Stake } from '../rules/scenario.ts';
import { isJoined } from '../view/floor.ts';
import { battleAt } from '../view/foes.ts';
import { heroOnTurn, type View } from '../view/view.ts';
import { floorsBelow, sentryCharmWorth } from './charm-worth.ts';
import { reasonOnFloor } from './floor-hints.ts';
import type { Hint } from './hint.ts';
import { type Bout, boutWith, focusWorth, prizeWorth } from './run-fights.ts';

/** The way to beat the sentry now, if its charm is worth more than the fight and the reward for outwitting it. */
export function boutForCharm(view: View, room: number): Bout | null {
  if (!isJoined(view, room)) return null;
  const battle = battleAt(view, room);
  const { charm, focus, prize = null } = battle.foe.stake as Stake;
  const spare =
    sentryCharmWorth(charm, floorsBelow(view)) - focus * focusWorth(view) - prizeWorth(heroOnTurn(view), prize);
  const bout = spare > 0 ? boutWith(view, heroOnTurn(view), battle) : null;
  return bout && bout.price < spare ? bout : null;
}

/**
 * The easiest hard step, and of those the nearest to the sentry. It decides when the sentry is next weighed, so it must
 * follow from the board alone, and not from the order in which the rooms were settled.
 */
export function reasonRoundSentry(view: View, knowledge: Knowledge, room: number): Hint | null {
  const sightings = [...new Set(view.sightings)].sort((one, other) => one - other);
  const board = { ...view, sightings, heroes: [{ ...heroOnTurn(view), at: room }] };
  return reasonOnFloor(board, knowledge, view.floor?.grade);
}
