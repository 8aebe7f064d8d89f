import { dropRisk, riskOf } from '../reason/odds.ts';
import { BATS } from '../rules/scenario.ts';
import { exitsOf } from '../view/options.ts';
import { isQuiet, type Route } from '../view/routes.ts';
import { foeAt, isVisited, type View } from '../view/view.ts';
import { fightForArrows, hintToFight, hintToFightAlong } from './fights.ts';
import { type Hint, hintToGo } from './hint.ts';
import { stepIfAllInReach } from './plans.ts';
import { aimOf, hintToShoot } from './shots.ts';
import { borderOf, isSafeAndNew, type Situation } from './situation.ts';
import { victoryOver } from './victories.ts';

/** Where no drop can kill, a hero with no way to win would otherwise ride the bats for ever. */
const MOST_HARMLESS_RIDES = 50;

/** A way past foes to a sure goal, as after bats have dropped the hero behind one. */
export function fightThrough(situation: Situation): Hint | null {
  const { view, memory, from } = situation;
  const canCross = (_: unknown, room: number): boolean => isPassable(situation, room) && !(view.known[room] & BATS);
  const isGoal = sureGoals(situation);
  const route = memory.route('past foes', from, (room) => isGoal(room) && !(view.known[room] & BATS), canCross);
  return route && firstObstacle(situation, route);
}

/** Where nothing is proven: the least risky thing that may lead somewhere, or null if nothing can. */
export function gamble(situation: Situation): Hint | null {
  const { view, knowledge, hero } = situation;
  const aim = aimOf(situation);
  const shot = aim && hintToShoot(situation, aim);
  const entry = leastRiskyEntry(situation);
  const crossing = crossBats(situation, 'past bats', sureGoals(situation));
  const options = [
    { hint: shot, risk: view.rules.losesWithoutArrows ? 1 - hero.arrows / knowledge.suspects.length : 0 },
    { hint: entry, risk: entry?.reason.kind === 'gamble' ? entry.reason.risk : 1 },
    { hint: crossing, risk: dropRisk(view) / 2 },
  ].filter(({ hint }) => hint);
  if (options.length > 0) return options.reduce((best, option) => (option.risk < best.risk ? option : best)).hint;

  const isUntried = (room: number): boolean =>
    isVisited(view, room)
      ? (Boolean(foeAt(view, room)) || Boolean(aim?.stands.has(room))) && isPassable(situation, room)
      : !knowledge.isDeadly(room);
  return uncertain(crossBats(situation, 'anything', isUntried)) ?? rearm(situation) ?? uncertain(rideBats(situation));
}

function rearm(situation: Situation): Hint | null {
  return uncertain(hintToFight(situation, fightForArrows(situation), 'prize'));
}

function uncertain(hint: Hint | null): Hint | null {
  return hint && { ...hint, certain: false };
}

function sureGoals(situation: Situation): (room: number) => boolean {
  const aim = aimOf(situation);
  const errand = (stepIfAllInReach(situation, 'key foes') ?? stepIfAllInReach(situation, 'all foes'))?.errand;
  const fight = errand?.foe ? errand.room : null;
  const isStand = (room: number): boolean =>
    Boolean(aim?.covered && aim.stands.has(room)) && isPassable(situation, room);
  return (room) => room === fight || isStand(room) || isSafeAndNew(situation, room);
}

function isPassable({ view, hero }: Situation, room: number): boolean {
  const foe = foeAt(view, room);
  return foe ? !foe.victory && victoryOver(hero, foe, view.rules) !== null : isVisited(view, room);
}

function leastRiskyEntry(situation: Situation): Hint | null {
  const { view, knowledge, memory, from } = situation;
  const { risk, rooms } = memory.recall('least risk', () => {
    const candidates = borderOf(situation).unvisited.filter((room) => !knowledge.isDeadly(room));
    const risks = candidates.map((room) => riskOf(view, knowledge, room));
    const least = risks.reduce((a, b) => Math.min(a, b), 1);
    // Equal odds differ in their last digits when they are summed in another order.
    return { risk: least, rooms: new Set(candidates.filter((_, index) => risks[index] < least + 1e-9)) };
  });
  const route = rooms.size > 0 ? memory.route('gamble', from, (room) => rooms.has(room)) : null;
  if (!route) return null;
  const { moves, to } = route;
  return hintToGo(moves, to, { kind: 'gamble', risk, note: knowledge.note(to) });
}

function crossBats(situation: Situation, topic: string, isGoal: (room: number) => boolean): Hint | null {
  const route = situation.memory.route(topic, situation.from, isGoal, (_, room) => isPassable(situation, room));
  return route && firstObstacle(situation, route);
}

function firstObstacle(situation: Situation, route: Route): Hint | null {
  const { view } = situation;
  const index = route.rooms.findIndex((room) => !isQuiet(view, room));
  if (index < 0) return null;
  const moves = route.moves.slice(0, index + 1);
  const to = route.rooms[index];
  const foe = foeAt(view, to);
  if (foe) return hintToFightAlong(situation, { moves, to }, foe, 'passage');
  return hintToBraveBats(view, moves, to);
}

function hintToBraveBats(view: View, moves: Route['moves'], roost: number): Hint {
  return hintToGo(moves, roost, { kind: 'bats', risk: dropRisk(view) / 2 });
}

/** Walled in, the hero can only hope to be dropped somewhere better. */
function rideBats(situation: Situation): Hint | null {
  const { view, memory, from } = situation;
  if (dropRisk(view) === 0 && view.rides.length >= MOST_HARMLESS_RIDES) return null;
  const isRoost = (room: number): boolean => isVisited(view, room) && (view.known[room] & BATS) !== 0;
  if (!isRoost(from)) {
    const route = memory.route('roost', from, isRoost);
    return route && firstObstacle(situation, route);
  }
  const out = exitsOf(view, from).find(({ room }) => isVisited(view, room) && !foeAt(view, room));
  const back = out && exitsOf(view, out.room).find(({ room }) => room === from);
  return back ? hintToBraveBats(view, [out.dir, back.dir], from) : null;
}
