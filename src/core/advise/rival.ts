import { riskOf } from '../reason/odds.ts';
import type { Action } from '../rules/actions.ts';
import { exitsOf } from '../view/options.ts';
import { findRoute } from '../view/routes.ts';
import { isVisited } from '../view/view.ts';
import { advise } from './policy.ts';
import { aimOf } from './shots.ts';
import { isSafeAndNew, type Situation } from './situation.ts';

/** The greatest risks that the rival takes when behind: of running out of arrows, and of dying in an unproven room. */
const NERVE = { shot: 1 / 2, room: 1 / 4 };
/** A shorter walk than this is never worth a risk. */
const LONG_WALK = 4;
/** The other hunter is a threat within this many moves of the stench. */
const CLOSE = 3;

/** The hints' move, unless the other hunter is ahead and a short cut is likely enough to work. */
export function rivalAction(situation: Situation): Action {
  const advice = advise(situation);
  const { view, knowledge, hero, from } = situation;
  const other = view.heroes.find((hunter) => hunter !== hero && !hunter.out);
  if (!other || advice.action.type === 'shoot') return advice.action;
  const { stenches, suspects } = knowledge;
  const isGoal = (room: number): boolean =>
    stenches.length > 0 ? stenches.some(({ at }) => at === room) : isSafeAndNew(situation, room);
  const movesOfOther = (): number => findRoute(view, other.at, isGoal)?.moves.length ?? Infinity;

  const shot = aimOf(situation)?.stands.get(from);
  if (shot && 1 - hero.arrows / suspects.length <= NERVE.shot && movesOfOther() <= CLOSE) return shot;

  if (advice.moves.length < LONG_WALK) return advice.action;
  const [shortCut] = exitsOf(view, from)
    .filter(({ room }) => !isVisited(view, room))
    .map(({ dir, room }) => ({ dir, room, risk: riskOf(view, knowledge, room) }))
    .sort((a, b) => a.risk - b.risk || a.dir - b.dir);
  // The map is shared, so until the Wumpus is smelled no lead is worth a fall.
  const isWorthIt = (room: number): boolean => stenches.length > 0 || knowledge.pits.isClear(room);
  const dares =
    shortCut &&
    shortCut.risk <= NERVE.room &&
    (shortCut.risk === 0 || (isWorthIt(shortCut.room) && movesOfOther() < advice.moves.length));
  // A sure kill is given up only if the other hunter would get there first.
  const keepsToShot = advice.reason.kind === 'shot' && advice.certain && movesOfOther() >= advice.moves.length;
  return dares && !keepsToShot ? { type: 'move', dir: shortCut.dir } : advice.action;
}
