import { NOWHERE } from '../cave/grid.ts';
import { type Battle, missingRelics, playRound } from '../rules/round.ts';
import type { Route } from '../view/routes.ts';
import { isVisited } from '../view/view.ts';
import { bestLine } from './battle.ts';
import { hintToFight, keyFight, suppliedFight, usefulFight } from './fights.ts';
import { fightThrough, gamble } from './gambles.ts';
import { type Hint, hintToAct, hintToGo } from './hint.ts';
import { aimOf, hintToShoot } from './shots.ts';
import { isSafeAndNew, type Situation } from './situation.ts';

/** Up to this size, plainly safe rooms come before nearer ones that need thought. Beyond it, the walk is too long. */
const MOST_CELLS_FOR_PLAIN_FIRST = 1024;

const RESIGN = hintToAct({ type: 'resign' }, { kind: 'hopeless' });

export function advise(situation: Situation): Hint {
  const { battle } = situation.view;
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
  return (
    fetchTrophy(situation) ??
    hintToFight(situation, keyFight(situation), 'victory') ??
    (shootsAtOnce ? coveredShot() : null) ??
    explore(situation) ??
    hintToFight(situation, suppliedFight(situation), 'prize') ??
    coveredShot() ??
    fightForSomething(situation) ??
    fightThrough(situation) ??
    gamble(situation) ??
    RESIGN
  );
}

function adviseInBattle(situation: Situation, battle: Battle): Hint {
  const { view, hero, from } = situation;
  const { foe } = battle;
  const canRun = from !== NOWHERE;
  // Once blows have been struck, running would throw them away.
  const first = canRun && battle.round === 0 ? adviseInCave(situation) : null;
  const line = bestLine(hero, battle, view.rules);
  const isNext = !first || (first.reason.kind === 'fight' && first.target === hero.at);
  if (line && (isNext || first === RESIGN)) {
    const { action, rounds, health } = line;
    const round = playRound(hero, battle, action, view.rules.blows);
    return hintToAct({ type: action }, { kind: 'blow', foe, round, rounds, health });
  }
  if (!canRun) return RESIGN;
  if (first && (line || first.target === hero.at))
    return hintToAct({ type: 'run' }, { kind: 'postpone', foe, first, opening: line?.action ?? null });
  return hintToAct({ type: 'run' }, { kind: 'outmatched', foe, missing: missingRelics(hero, foe) });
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
  const step = route && situation.knowledge.plainDangers(route.to) ? 'counted' : 'plain';
  return route && hintToGo(route.moves, route.to, { kind: 'safe', proofs: [{ step }] });
}

function fightForSomething(situation: Situation): Hint | null {
  const fight = usefulFight(situation);
  return fight && hintToFight(situation, fight, fight.purpose);
}
