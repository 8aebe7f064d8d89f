import { adjacentRooms } from '../cave/passages.ts';
import { dropRisk, riskOf } from '../reason/odds.ts';
import { BATS } from '../rules/scenario.ts';
import { exitsOf } from '../view/options.ts';
import { isQuiet, type Route } from '../view/routes.ts';
import { foeAt, isVisited, type View } from '../view/view.ts';
import { fightForArrows, hintToFight, hintToFightAlong, keyFight, prospectOf } from './fights.ts';
import { type Hint, hintToGo } from './hint.ts';
import { borderOf, isSafeAndNew, type Outlook } from './outlook.ts';
import { aimOf, hintToShoot } from './shots.ts';

/** Where no drop can kill, nothing but this would end the riding. */
const MOST_HARMLESS_RIDES = 50;

/** A way past foes to a sure goal, as after bats have dropped the hero behind one. */
export function fightThrough(outlook: Outlook): Hint | null {
  const { view, memory, from } = outlook;
  const canCross = (_: unknown, room: number): boolean => isPassable(outlook, room) && !(view.known[room] & BATS);
  const isGoal = sureGoals(outlook);
  const route = memory.route('past foes', from, (room) => isGoal(room) && !(view.known[room] & BATS), canCross);
  return route && firstObstacle(outlook, route);
}

/** Where nothing is proven: the least risky thing that may lead somewhere, or null if nothing can. */
export function gamble(outlook: Outlook): Hint | null {
  const { view, knowledge, hero } = outlook;
  if (isBeaten(outlook)) return rearm(outlook);
  const aim = aimOf(outlook);
  const shot = aim && hintToShoot(outlook, aim);
  const entry = leastRiskyEntry(outlook);
  const crossing = crossBats(outlook, 'past bats', sureGoals(outlook));
  const options = [
    { hint: shot, risk: view.rules.losesWithoutArrows ? 1 - hero.arrows / knowledge.suspects.length : 0 },
    { hint: entry, risk: entry?.reason.kind === 'gamble' ? entry.reason.risk : 1 },
    { hint: crossing, risk: dropRisk(view) / 2 },
  ].filter(({ hint }) => hint);
  if (options.length > 0) return options.reduce((best, option) => (option.risk < best.risk ? option : best)).hint;

  const isUntried = (room: number): boolean =>
    isVisited(view, room)
      ? (Boolean(foeAt(view, room)) || Boolean(aim?.stands.has(room))) && isPassable(outlook, room)
      : !knowledge.isDeadly(room);
  return uncertain(crossBats(outlook, 'anything', isUntried)) ?? rearm(outlook) ?? uncertain(rideBats(outlook));
}

function rearm(outlook: Outlook): Hint | null {
  return uncertain(hintToFight(outlook, fightForArrows(outlook), 'prize'));
}

function uncertain(hint: Hint | null): Hint | null {
  return hint && { ...hint, certain: false };
}

/** Every foe is known, no order of fights wins, and the Wumpus has nothing to give or cannot be shot. */
function isBeaten(outlook: Outlook): boolean {
  const { view, knowledge, hero } = outlook;
  if (!view.finalFoe || view.met.size < view.totals.foes || keyFight(outlook)) return false;
  if (view.wumpus === 'alive') return hero.arrows === 0;
  return view.wumpus === 'none' || knowledge.suspects.some((room) => isVisited(view, room));
}

function sureGoals(outlook: Outlook): (room: number) => boolean {
  const aim = aimOf(outlook);
  const fight = keyFight(outlook)?.room;
  const isStand = (room: number): boolean => Boolean(aim?.covered && aim.stands.has(room)) && isPassable(outlook, room);
  return (room) => room === fight || isStand(room) || isSafeAndNew(outlook, room);
}

function isPassable(outlook: Outlook, room: number): boolean {
  const foe = foeAt(outlook.view, room);
  return foe ? !foe.victory && prospectOf(outlook, foe) !== null : isVisited(outlook.view, room);
}

function leastRiskyEntry(outlook: Outlook): Hint | null {
  const { view, knowledge, memory, from } = outlook;
  const { risk, rooms } = memory.recall('least risk', () => {
    const candidates = borderOf(outlook).unvisited.filter((room) => !knowledge.isDeadly(room));
    const risks = candidates.map((room) => riskOf(view, knowledge, room));
    const least = risks.reduce((a, b) => Math.min(a, b), 1);
    // Equal odds differ in their last digits when they are summed in another order.
    return { risk: least, rooms: new Set(candidates.filter((_, index) => risks[index] < least + 1e-9)) };
  });
  const route = rooms.size > 0 ? memory.route('gamble', from, (room) => rooms.has(room)) : null;
  if (!route) return null;
  const { moves, to } = route;
  return hintToGo(moves, to, { kind: 'gamble', risk, note: knowledge.note(to) }, adjacentRooms(view, to));
}

function crossBats(outlook: Outlook, topic: string, isGoal: (room: number) => boolean): Hint | null {
  const route = outlook.memory.route(topic, outlook.from, isGoal, (_, room) => isPassable(outlook, room));
  return route && firstObstacle(outlook, route);
}

function firstObstacle(outlook: Outlook, route: Route): Hint | null {
  const { view } = outlook;
  const index = route.rooms.findIndex((room) => !isQuiet(view, room));
  if (index < 0) return null;
  const moves = route.moves.slice(0, index + 1);
  const to = route.rooms[index];
  const foe = foeAt(view, to);
  if (foe) return hintToFightAlong(outlook, { moves, to }, foe, 'passage');
  return hintToBraveBats(view, moves, to);
}

function hintToBraveBats(view: View, moves: Route['moves'], roost: number): Hint {
  return hintToGo(moves, roost, { kind: 'bats', risk: dropRisk(view) / 2 }, []);
}

/** Walled in, the hero can only hope to be dropped somewhere better. */
function rideBats(outlook: Outlook): Hint | null {
  const { view, memory, from } = outlook;
  if (dropRisk(view) === 0 && view.rides.length >= MOST_HARMLESS_RIDES) return null;
  const isRoost = (room: number): boolean => isVisited(view, room) && (view.known[room] & BATS) !== 0;
  if (!isRoost(from)) {
    const route = memory.route('roost', from, isRoost);
    return route && firstObstacle(outlook, route);
  }
  const out = exitsOf(view, from).find(({ room }) => isVisited(view, room) && !foeAt(view, room));
  const back = out && exitsOf(view, out.room).find(({ room }) => room === from);
  return back ? hintToBraveBats(view, [out.dir, back.dir], from) : null;
}
