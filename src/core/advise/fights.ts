import { adjacentRooms } from '../cave/passages.ts';
import { isKeyFoe } from '../reason/knowledge.ts';
import type { Foe } from '../rules/scenario.ts';
import type { Route } from '../view/routes.ts';
import { foeAt } from '../view/view.ts';
import { fighterKey, nextFight, type Opponent, rankFights, victoryOver } from './fight-order.ts';
import { type Hint, hintToAct, hintToGo, type Purpose } from './hint.ts';
import { aimOf } from './shots.ts';
import { borderOf, isSafeAndNew, type Situation } from './situation.ts';

/** A large cave has many copies of each monster, and only this many are weighed. */
const MOST_ALIKE = 2;
/** Of the foes that hold potions or arrows. */
const MOST_SUPPLIERS = 4;

/** The next fight of a winning sequence that needs key foes only. */
export function keyFight({ view, knowledge, hero, memory }: Situation): Opponent | null {
  if (knowledge.keyRooms.length === 0) return null;
  return memory.recall('key fight', () => {
    const opponents = knowledge.keyRooms.flatMap((room) => {
      const foe = foeAt(view, room);
      return foe ? [{ room, foe }] : [];
    });
    // Where blows are traded a fight costs the same at any time, so there is no order to plan.
    const [guard] = view.rules.blows === 'traded' ? rankFights(hero, opponents, view.rules) : [];
    if (guard || !opponents.some(({ foe }) => foe.victory)) return guard ?? null;
    const inputs = `${fighterKey(hero)} ${opponents.map(({ room }) => room)}`;
    return memory.plan(inputs, () => nextFight(hero, opponents, view.rules));
  });
}

/** The next fight of a winning sequence that may also win potions and arrows, from foes within reach. */
export function suppliedFight(situation: Situation): Opponent | null {
  const { view, hero, memory } = situation;
  return memory.recall('supplied fight', () => {
    const { opponents } = borderOf(situation);
    const suppliers = rankFights(hero, fewOfEach(opponents.filter(({ foe }) => !isKeyFoe(foe))), view.rules);
    return nextFight(
      hero,
      [...opponents.filter(({ foe }) => isKeyFoe(foe)), ...suppliers.slice(0, MOST_SUPPLIERS)],
      view.rules,
    );
  });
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
  if (!opponent) return null;
  const route = situation.memory.route(`foe ${opponent.room}`, situation.from, (room) => room === opponent.room);
  return route && hintToFightAlong(situation, route, opponent.foe, purpose);
}

export function hintToFightAlong(
  situation: Situation,
  { moves, to }: Pick<Route, 'moves' | 'to'>,
  foe: Foe,
  purpose: Purpose,
): Hint | null {
  const victory = victoryOver(situation.hero, foe, situation.view.rules);
  if (!victory) return null;
  const { health, drinksFirst } = victory;
  if (drinksFirst) return { ...hintToAct({ type: 'potion' }, { kind: 'drink', foe, purpose, health }), target: to };
  return hintToGo(moves, to, { kind: 'fight', foe, purpose, health });
}
