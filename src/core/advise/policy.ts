import { NOWHERE } from '../cave/grid.ts';
import { type Battle, missingRelics, playRound } from '../rules/round.ts';
import type { Route } from '../view/routes.ts';
import { isVisited } from '../view/view.ts';
import { bestLine, type Line, leastDamage, waysToWin } from './battle.ts';
import { fightOnSight, followPlan, hintToFight, usefulFight } from './fights.ts';
import { reasonOnFloor } from './floor-hints.ts';
import { fightThrough, gamble } from './gambles.ts';
import { type Hint, hintToAct, hintToGo, type ReasonOf } from './hint.ts';
import { isBeaten, SCOPES, sureLine, sureStep } from './plans.ts';
import { adviseInRun } from './run-policy.ts';
import { aimOf, hintToShoot } from './shots.ts';
import { isSafeAndNew, type Situation } from './situation.ts';

/** Up to this size, plainly safe rooms come before nearer ones that need thought. Beyond it, the walk is too long. */
const MOST_CELLS_FOR_PLAIN_FIRST = 1024;

export function advise(situation: Situation): Hint {
  const { battle, floor, run } = situation.view;
  if (run) return adviseInRun(situation);
  if (floor) return reasonOnFloor(situation.view, situation.knowledge) ?? resign('stuck');
  return battle ? adviseInBattle(situation, battle) : adviseInCave(situation);
}

/**
 * Fair caves rely on this order. Until a sure win is in sight, the hints spend only one arrow, on a located Wumpus, and
 * explore every safe room before anything else. So they reach the same position as the scout that proved the cave,
 * whichever way they walk.
 */
function adviseInCave(situation: Situation): Hint {
  const aim = aimOf(situation);
  const coveredShot = (): Hint | null => (aim?.covered ? hintToShoot(situation, aim) : null);
  const shootsAtOnce = situation.view.rules.wumpusPrize === null || situation.knowledge.suspects.length === 1;
  const shot = shootsAtOnce ? coveredShot() : null;
  return (
    fetchTrophy(situation) ??
    fightOnSight(situation) ??
    followPlan(situation, 'key foes') ??
    // A plan may have a better use for the arrow.
    (shot && (followPlan(situation, 'all foes') ?? shot)) ??
    explore(situation) ??
    followPlan(situation, 'all foes') ??
    (isBeaten(situation) ? resign('fights') : null) ??
    coveredShot() ??
    fightForSomething(situation) ??
    fightThrough(situation) ??
    gamble(situation) ??
    resign('stuck')
  );
}

function adviseInBattle(situation: Situation, battle: Battle): Hint {
  const { view, hero, from } = situation;
  const { foe } = battle;
  const line = bestLine(hero, battle, view.rules);
  const strike = ({ actions, health }: Line): Hint => {
    const round = playRound(hero, battle, actions[0], view.rules.blows);
    return hintToAct({ type: actions[0] }, { kind: 'blow', foe, round, actions, health });
  };
  if (line && (foe.victory || from === NOWHERE)) return strike(line);
  const damage = line ? null : leastDamage(hero, battle, view.rules);
  if (from === NOWHERE) return resign('battle', damage);

  const first = adviseInCave(situation);
  if (!line) {
    return hintToAct({ type: 'run' }, { kind: 'outmatched', foe, missing: missingRelics(hero, foe), damage, first });
  }
  const planned = (): Line | null => sureLine(situation, waysToWin(hero, battle, view.rules));
  const isAdvised = battle.round === 0 && first.reason.kind === 'fight' && first.target === hero.at;
  if (isAdvised) return strike(planned() ?? line);

  // Meeting a foe while exploring needs no plan: the advice is to look further, whatever a fight would bring.
  const isExploring = battle.round === 0 && first.reason.kind === 'safe';
  const canWinByRunning = !isExploring && SCOPES.some((scope) => sureStep(situation, scope));
  const sure = isExploring ? null : planned();
  const spoils = canWinByRunning && !sure;
  // Once blows have been struck, running would throw them away.
  if (first.reason.kind === 'hopeless' || (battle.round > 0 && !spoils)) return strike(sure ?? line);
  return hintToAct({ type: 'run' }, { kind: 'postpone', foe, first, line: sure ?? line, spoils });
}

function resign(cause: ReasonOf<'hopeless'>['cause'], damage: number | null = null): Hint {
  return hintToAct({ type: 'resign' }, { kind: 'hopeless', cause, damage });
}

function fetchTrophy(situation: Situation): Hint | null {
  const { view, knowledge, memory, from } = situation;
  const [lair, other] = knowledge.suspects;
  if (view.wumpus !== 'dead' || lair === undefined || other !== undefined || !isSafeAndNew(situation, lair))
    return null;
  const route = memory.route('trophy', from, (room) => room === lair);
  return route && hintToGo(route.moves, lair, { kind: 'trophy' });
}

export function routeToPlainRoom({ view, knowledge, memory, from }: Situation): Route | null {
  return memory.route('plain', from, (room) => !isVisited(view, room) && knowledge.plainDangers(room) === 0);
}

function explore(situation: Situation): Hint | null {
  const { view, memory, from } = situation;
  const route =
    (view.cells.length <= MOST_CELLS_FOR_PLAIN_FIRST ? routeToPlainRoom(situation) : null) ??
    memory.route('safe', from, (room) => isSafeAndNew(situation, room));
  return route && hintToGo(route.moves, route.to, { kind: 'safe' });
}

function fightForSomething(situation: Situation): Hint | null {
  const fight = usefulFight(situation);
  return fight && hintToFight(situation, fight, fight.purpose);
}
