import type { Hint } from '../core/advise/hint.ts';
import { isKeyFoe } from '../core/reason/knowledge.ts';
import type { BattleActionType } from '../core/rules/actions.ts';
import { shoot } from '../core/rules/arrows.ts';
import { drinkAtLeisure, fight } from '../core/rules/fighting.ts';
import { walk } from '../core/rules/walking.ts';
import { changeHero } from '../core/rules/world.ts';
import { exitsOf } from '../core/view/options.ts';
import { isQuiet } from '../core/view/routes.ts';
import type { Scout } from './scout.ts';

/** Fights, shots, potions and spells of exploring before the win must be in sight. */
const MOST_ERRANDS = 40;
/** Beyond this, another attempt is quicker than exploring on. */
export const MOST_ROOMS_ENTERED = 30_000;

/** The scout can stand in a stench with an arrow for each room that may hold the Wumpus. */
export function winsHunt(scout: Scout): boolean {
  return learnsByStench(scout, () => scout.knowledge.suspects.length <= scout.view.heroes[0].arrows);
}

function learnsByStench(scout: Scout, isEnough: () => boolean): boolean {
  const { view, knowledge } = scout;
  const stench = knowledge.stenches.find((room) => isQuiet(view, room));
  return stench !== undefined && scout.searchAround(stench, isEnough);
}

/**
 * Follows the hints, from positions that they reach whatever way they walk, until they see a sure win. False if they
 * gamble or give up first, or if it takes too long.
 */
export function winsQuest(scout: Scout): boolean {
  const { view, advisor, knowledge, world } = scout;
  const advice = (): Hint => {
    advisor.catchUp();
    return advisor.hint();
  };
  const isSureWin = ({ reason }: Hint): boolean => 'purpose' in reason && reason.purpose === 'victory';

  // With the trophy taken and every key foe met, the rest of the cave cannot change the plan.
  const keyFoes = world.scenario.foes.filter(isKeyFoe).length;
  const hasAll = knowledge.keyRooms.length === keyFoes && learnsByStench(scout, () => takeTrophy(scout));
  if (hasAll && isSureWin(advice())) return true;

  for (let errands = 0, explored = false; errands < MOST_ERRANDS; errands++) {
    while (!explored) {
      if (scout.spread(view.heroes[0].at, Infinity, () => view.sightings.length > MOST_ROOMS_ENTERED)) return false;
      explored = !takeTrophy(scout);
    }
    const hint = advice();
    if (isSureWin(hint)) return true;
    if (!hint.certain) return false;
    if (hint.reason.kind === 'safe') explored = false;
    else carryOut(scout, hint, advice);
  }
  return false;
}

/** The hints do this as soon as they can, so the scout must not look for a win before it has. */
function takeTrophy({ world, view, knowledge }: Scout): boolean {
  const [lair, other] = knowledge.suspects;
  const isDue = view.wumpus === 'alive' && lair !== undefined && other === undefined && view.heroes[0].arrows > 0;
  const stand = isDue && knowledge.bats.isClear(lair) && exitsOf(view, lair).find(({ room }) => isQuiet(view, room));
  if (!stand) return false;
  const { dir } = exitsOf(view, stand.room).find(({ room }) => room === lair) as typeof stand;
  changeHero(world, { at: stand.room });
  shoot(world, { type: 'shoot', dir, distance: 1 });
  walk(world, dir);
  knowledge.catchUp();
  return true;
}

/** To the end of the walk, and of the battle there. */
function carryOut({ world, view }: Scout, { action, moves }: Hint, advice: () => Hint): void {
  for (const dir of moves) walk(world, dir);
  if (action.type === 'potion') drinkAtLeisure(world);
  if ('distance' in action) shoot(world, action);
  while (view.battle) fight(world, view.battle, advice().action.type as BattleActionType);
}
