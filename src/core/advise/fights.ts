import { adjacentRooms } from '../cave/passages.ts';
import { openBattle } from '../rules/round.ts';
import type { Foe } from '../rules/scenario.ts';
import type { Route } from '../view/routes.ts';
import { foeAt } from '../view/view.ts';
import { bestLine } from './battle.ts';
import { type Hint, hintToAct, hintToGo, type Purpose } from './hint.ts';
import { isUnsure, type Scope, sureStep } from './plans.ts';
import { aimOf, hintToShoot } from './shots.ts';
import { borderOf, isSafeAndNew, type Situation } from './situation.ts';
import { type Opponent, rankFights, type Victory, victoryOver } from './victories.ts';

type Way = Pick<Route, 'moves' | 'to'>;

/** A large cave has many copies of each monster, and only this many are weighed. */
const MOST_ALIKE = 2;

/** The next step of a way to win that is sure, if there is one. */
export function followPlan(situation: Situation, scope: Scope): Hint | null {
  const { view, hero, memory } = situation;
  const step = sureStep(situation, scope);
  if (!step) return null;
  const { room, foe } = step.errand;
  if (!foe) {
    const aim = aimOf(situation);
    return aim && hintToShoot(situation, aim);
  }
  // The plan settles for any win over the final foe, and the battle's hints will find the best.
  const best =
    foe.victory && !step.victory.drinksFirst
      ? memory.recall('last battle', () => bestLine(hero, openBattle(foe), view.rules))
      : null;
  const route = routeToFoe(situation, room);
  return route && hintToWin(situation, route, foe, 'victory', { ...step.victory, ...best });
}

/** Where blows are traded a fight costs the same at any time, so a key foe is fought as soon as it is met. */
export function fightOnSight(situation: Situation): Hint | null {
  const { view, knowledge, hero } = situation;
  if (view.rules.blows !== 'traded') return null;
  const opponents = knowledge.keyRooms.flatMap((room) => {
    const foe = foeAt(view, room);
    return foe ? [{ room, foe }] : [];
  });
  return hintToFight(situation, rankFights(hero, opponents, view.rules)[0] ?? null, 'victory');
}

/** With no winning sequence in sight: the best fight of those that pay or that open a way. */
export function usefulFight(situation: Situation): (Opponent & { purpose: Purpose }) | null {
  const { view, hero, memory } = situation;
  return memory.recall('useful fight', () => {
    const { opponents } = borderOf(situation);
    const target = aimOf(situation)?.target;
    const blocks = ({ room }: Opponent): boolean =>
      adjacentRooms(view, room).some((next) => next === target || isSafeAndNew(situation, next));
    const weighed = new Set([...fewOfEach(opponents), ...fewOfEach(opponents.filter(blocks))]);
    const best = rankFights(hero, [...weighed], view.rules).find((option) => option.gain > 0 || blocks(option));
    return best ? { ...best, purpose: blocks(best) ? 'passage' : 'prize' } : null;
  });
}

/** With the quiver empty and the Wumpus smelled, even a fight that does not pay by itself may lead to its prize. */
export function fightForArrows(situation: Situation): Opponent | null {
  const { view, knowledge, hero, memory } = situation;
  if (view.wumpus !== 'alive' || hero.arrows > 0 || knowledge.suspects.length === 0) return null;
  return memory.recall('fight for arrows', () => {
    const holders = borderOf(situation).opponents.filter(({ foe }) => foe.prize?.kind === 'arrows');
    return rankFights(hero, fewOfEach(holders), view.rules)[0] ?? null;
  });
}

function fewOfEach(opponents: readonly Opponent[]): Opponent[] {
  const counts = new Map<Foe, number>();
  return opponents.filter(({ foe }) => {
    const before = counts.get(foe) ?? 0;
    counts.set(foe, before + 1);
    return before < MOST_ALIKE;
  });
}

/** Null where the foe cannot be reached. */
export function hintToFight(situation: Situation, opponent: Opponent | null, purpose: Purpose): Hint | null {
  const route = opponent && routeToFoe(situation, opponent.room);
  return route && hintToFightAlong(situation, route, opponent.foe, purpose);
}

export function hintToFightAlong(situation: Situation, way: Way, foe: Foe, purpose: Purpose): Hint | null {
  const victory = victoryOver(situation.hero, foe, situation.view.rules);
  return victory && hintToWin(situation, way, foe, purpose, victory);
}

function routeToFoe({ memory, from }: Situation, lair: number): Route | null {
  return memory.route(`foe ${lair}`, from, (room) => room === lair);
}

function hintToWin(situation: Situation, { moves, to }: Way, foe: Foe, purpose: Purpose, victory: Victory): Hint {
  const fight = { foe, purpose, health: victory.health, unsure: purpose !== 'victory' && isUnsure(situation) };
  if (victory.drinksFirst) return { ...hintToAct({ type: 'potion' }, { kind: 'drink', ...fight }), target: to };
  return hintToGo(moves, to, { kind: 'fight', ...fight });
}
