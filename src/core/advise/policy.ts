import { NOWHERE } from '../cave/grid.ts';
import { plainDangers } from '../reason/plain.ts';
import { type Battle, missingRelics, playRound } from '../rules/round.ts';
import type { Route } from '../view/routes.ts';
import { isVisited } from '../view/view.ts';
import { bestLine } from './battle.ts';
import { hintToFight, keyFight, suppliedFight, usefulFight } from './fights.ts';
import { fightThrough, gamble } from './gambles.ts';
import { type Hint, hintToAct, hintToGo } from './hint.ts';
import { isSafeAndNew, type Outlook } from './outlook.ts';
import { aimOf, hintToShoot } from './shots.ts';

/** In a larger cave, the walk to a plainly safe room is not worth the thought that it saves. */
const MOST_CELLS_FOR_PLAIN_FIRST = 1024;

const RESIGN = hintToAct({ type: 'resign' }, { kind: 'hopeless' });

export function advise(outlook: Outlook): Hint {
  const { battle } = outlook.view;
  return battle ? adviseInBattle(outlook, battle) : adviseInCave(outlook);
}

/**
 * The fair search relies on this order. Until it sees a sure win, the advice spends nothing but one arrow on a located
 * Wumpus, and it explores all that is safe before it weighs anything else. So whichever way it walked, it comes to the
 * same knowledge, and chooses from there without regard to where the hero stands.
 */
function adviseInCave(outlook: Outlook): Hint {
  const aim = aimOf(outlook);
  const coveredShot = (): Hint | null => (aim?.covered ? hintToShoot(outlook, aim) : null);
  const shootsAtOnce = outlook.view.rules.wumpusPrize === null || outlook.knowledge.suspects.length === 1;
  return (
    fetchTrophy(outlook) ??
    hintToFight(outlook, keyFight(outlook), 'victory') ??
    (shootsAtOnce ? coveredShot() : null) ??
    explore(outlook) ??
    hintToFight(outlook, suppliedFight(outlook), 'prize') ??
    coveredShot() ??
    fightForSomething(outlook) ??
    fightThrough(outlook) ??
    gamble(outlook) ??
    RESIGN
  );
}

function adviseInBattle(outlook: Outlook, battle: Battle): Hint {
  const { view, hero, from } = outlook;
  const { foe } = battle;
  const canRun = from !== NOWHERE;
  // Once blows have been struck, running would throw them away.
  const first = canRun && battle.round === 0 ? adviseInCave(outlook) : null;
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

function fetchTrophy(outlook: Outlook): Hint | null {
  const { view, knowledge, memory, from } = outlook;
  const [lair, other] = knowledge.suspects;
  if (view.wumpus !== 'dead' || lair === undefined || other !== undefined || !isSafeAndNew(outlook, lair)) return null;
  const route = memory.route('trophy', from, (room) => room === lair);
  return route && hintToGo(route.moves, lair, { kind: 'trophy' }, []);
}

export function routeToPlainRoom({ view, memory, from }: Outlook): Route | null {
  return memory.route('plain', from, (room) => !isVisited(view, room) && plainDangers(view, room) === 0);
}

function explore(outlook: Outlook): Hint | null {
  const { view, knowledge, memory, from } = outlook;
  const route =
    (view.cells.length <= MOST_CELLS_FOR_PLAIN_FIRST ? routeToPlainRoom(outlook) : null) ??
    memory.route('safe', from, (room) => isSafeAndNew(outlook, room));
  if (!route) return null;
  const { proofs, clues } = knowledge.safetyOf(route.to);
  return hintToGo(route.moves, route.to, { kind: 'safe', proofs }, clues);
}

function fightForSomething(outlook: Outlook): Hint | null {
  const fight = usefulFight(outlook);
  return fight && hintToFight(outlook, fight, fight.purpose);
}
