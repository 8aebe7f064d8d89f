import type { Hint } from '../core/advise/hint.ts';
import { isQuiet } from '../core/view/routes.ts';
import type { Scout } from './scout.ts';

/** Fights, shots, potions and spells of exploring before the win must be in sight. */
const MOST_ERRANDS = 40;
/** Beyond this, another attempt is quicker than exploring on. */
export const MOST_ROOMS_ENTERED = 30_000;

/** The scout narrows the suspects until there is an arrow for each, and then wins. */
export function winsHunt(scout: Scout): boolean {
  const { view, knowledge } = scout;
  return searchesByStench(scout, () => knowledge.suspects.length <= view.heroes[0].arrows) && winsByHints(scout);
}

/** The scout comes to see a sure order of fights, and then wins. */
export function winsQuest(scout: Scout): boolean {
  return findsSureWin(scout) && winsByHints(scout);
}

/** Only the rules can say that a game is won, so every proof is played to its end. */
function winsByHints(scout: Scout): boolean {
  const { game, view } = scout;
  while (!view.ending) {
    const hint = game.advisor.hint();
    if (!hint.certain) return false;
    scout.carryOut(hint);
  }
  return view.ending.status === 'won';
}

function searchesByStench(scout: Scout, isEnough: () => boolean): boolean {
  const stench = scout.knowledge.stenches.find(({ at }) => isQuiet(scout.view, at));
  return stench !== undefined && scout.searchAround(stench.at, isEnough);
}

/**
 * Asks the hints only in positions that they would reach in any order of exploring, so that a player who follows them
 * is told the same. False if they gamble or give up before they see a sure win, or if it takes too long.
 */
function findsSureWin(scout: Scout): boolean {
  const { game, view, knowledge } = scout;
  const isSureWin = ({ reason }: Hint): boolean => 'purpose' in reason && reason.purpose === 'victory';

  // With the trophy taken and every key foe met, the rest of the cave cannot change the plan.
  const hasAll = knowledge.keyRooms.length === scout.keyFoes && searchesByStench(scout, () => takeTrophy(scout));
  if (hasAll && isSureWin(game.advisor.hint())) return true;

  for (let errands = 0, explored = false; errands < MOST_ERRANDS; errands++) {
    while (!explored) {
      if (scout.spread(view.heroes[0].at, Infinity, () => view.sightings.length > MOST_ROOMS_ENTERED)) return false;
      explored = !takeTrophy(scout);
    }
    const hint = game.advisor.hint();
    if (isSureWin(hint)) return true;
    // Once the final foe is met, each further hint would search all orders of fights again, and most likely in vain.
    const isHopeless = hint.reason.kind === 'fight' && knowledge.keyRooms.some((room) => view.met.get(room)?.victory);
    if (!hint.certain || isHopeless) return false;
    if (hint.reason.kind === 'safe') explored = false;
    else scout.carryOut(hint);
  }
  return false;
}

/** The hints do this as soon as they can, so the scout must not look for a win before it has. */
function takeTrophy(scout: Scout): boolean {
  const { view, knowledge } = scout;
  const [lair, other] = knowledge.suspects;
  const isDue = view.wumpus === 'alive' && lair !== undefined && other === undefined && view.heroes[0].arrows > 0;
  const dir = isDue && knowledge.bats.isClear(lair) ? scout.standBeside(lair) : null;
  if (dir === null) return false;
  scout.play({ type: 'shoot', dir, distance: 1 });
  scout.play({ type: 'move', dir });
  return true;
}
