import { isKeyFoe } from '../reason/knowledge.ts';
import { missingRelics } from '../rules/round.ts';
import { findRoute } from '../view/routes.ts';
import { foeAt, isVisited } from '../view/view.ts';
import type { Line } from './battle.ts';
import { type Errand, errandToFight, figuresKey } from './errands.ts';
import { FightOrder, MOST_MONSTERS, type Step } from './fight-order.ts';
import { isSafeAndNew, type Situation } from './situation.ts';
import type { Opponent } from './victories.ts';

/** Key foes are few in a cave of any size, so a plan for them alone is cheap enough to try at every turn. */
export const SCOPES = ['key foes', 'all foes'] as const;
export type Scope = (typeof SCOPES)[number];

interface Roster {
  readonly errands: readonly Errand[];
  /** No foe was left out for there being too many. */
  readonly isWhole: boolean;
}

/** The next step of a sure way to win that crosses no bats. */
export function sureStep(situation: Situation, scope: Scope): Step | null {
  return situation.memory.recall(`sure step, ${scope}`, () => {
    // Finding what blocks the way walks the whole map, so it waits until there is a plan to check.
    if (!stepIfAllInReach(situation, scope)) return null;
    return stepOf(situation, withBlockers(situation, errandsOf(situation, scope)));
  });
}

export function stepIfAllInReach(situation: Situation, scope: Scope): Step | null {
  return situation.memory.recall(`step, ${scope}`, () => stepOf(situation, errandsOf(situation, scope)));
}

/** The best of these ways to finish the present battle after which a win is sure. */
export function sureLine(situation: Situation, lines: readonly Line[]): Line | null {
  for (const scope of SCOPES) {
    const errands = errandsOf(situation, scope);
    const choose = (among: readonly Errand[]): Line | null =>
      orderOf(situation, among)?.choose(situation.hero.at, lines) ?? null;
    const line = choose(errands) && choose(withBlockers(situation, errands));
    if (line) return line;
  }
  return null;
}

/** Every foe is met, and no order of fights wins, even if all were in reach and one arrow won the Wumpus's prize. */
export function isBeaten(situation: Situation): boolean {
  const { view, knowledge, hero, memory } = situation;
  if (!view.finalFoe || view.met.size < view.totals.foes) return false;
  return memory.recall('beaten', () => {
    const { errands, isWhole } = rosterOf(situation, 'all foes');
    const hasPrize = view.wumpus !== 'none' && !knowledge.suspects.some((room) => isVisited(view, room));
    const hoped = hasPrize ? [errandToLair(situation, Number(view.wumpus === 'alive'))] : [];
    return isWhole && (orderOf(situation, [...hoped, ...errands])?.verdict(hero) ?? 'lost') === 'lost';
  });
}

/** The search for a way to win was cut short. */
export function isUnsure(situation: Situation): boolean {
  return situation.memory.recall('unsure', () => {
    const verdict = orderOf(situation, errandsOf(situation, 'all foes'))?.verdict(situation.hero);
    return verdict === 'unsure' || (verdict === 'lost' && !rosterOf(situation, 'all foes').isWhole);
  });
}

function stepOf(situation: Situation, errands: readonly Errand[]): Step | null {
  const verdict = orderOf(situation, errands)?.verdict(situation.hero);
  return typeof verdict === 'object' ? verdict : null;
}

/** Null unless the errands include the final foe and the relics that it demands. */
function orderOf({ view, hero, memory }: Situation, errands: readonly Errand[]): FightOrder | null {
  const final = errands.find(({ foe }) => foe?.victory)?.foe;
  const isOffered = (relic: string): boolean => errands.some(({ prize }) => prize?.kind === relic);
  if (!final || !missingRelics(hero, final).every(isOffered)) return null;
  const places = errands.map(({ room, foe, arrows, blockedBy }) => `${room} ${foe ? 'foe' : arrows} ${blockedBy}`);
  const inputs = `${figuresKey(hero)} ${hero.potions} ${hero.arrows} ${places.join(';')}`;
  return memory.plan(inputs, () => new FightOrder(hero, errands, view.rules));
}

/** The Wumpus comes first, and so wins ties, as its prize makes every fight cheaper. */
function errandsOf(situation: Situation, scope: Scope): readonly Errand[] {
  const { view, knowledge } = situation;
  if (!knowledge.keyRooms.some((room) => foeAt(view, room)?.victory)) return [];
  const { errands } = rosterOf(situation, scope);
  const { suspects } = knowledge;
  const isAlive = view.wumpus === 'alive';
  const isSure = isAlive
    ? suspects.length > 0 && suspects.every((room) => knowledge.bats.isClear(room))
    : suspects.length === 1 && isSafeAndNew(situation, suspects[0]);
  return isSure ? [errandToLair(situation, isAlive ? suspects.length : 0), ...errands] : errands;
}

function errandToLair({ view, knowledge }: Situation, arrows: number): Errand {
  return { room: knowledge.suspects[0], foe: null, prize: view.rules.wumpusPrize, arrows, blockedBy: [] };
}

/** Where there are too many, their rank does not change as the hero grows, so a plan never loses the foes that it needs. */
function rosterOf({ view, knowledge }: Situation, scope: Scope): Roster {
  const living = [...(scope === 'key foes' ? knowledge.keyRooms : view.met.keys())].flatMap((room) => {
    const foe = foeAt(view, room);
    return foe ? [{ room, foe }] : [];
  });
  const weight = ({ foe }: Opponent): number =>
    isKeyFoe(foe) ? -Number(foe.victory !== null) : foe.strength * foe.health;
  const chosen = living.sort((a, b) => weight(a) - weight(b) || a.room - b.room).slice(0, MOST_MONSTERS + 1);
  return { errands: chosen.map(({ room, foe }) => errandToFight(room, foe)), isWhole: chosen.length === living.length };
}

/** Says for each errand out of reach which others would open the way. The Wumpus needs a way to every suspect. */
function withBlockers({ view, knowledge, from }: Situation, errands: readonly Errand[]): readonly Errand[] {
  const roomsOf = ({ foe, room }: Errand): readonly number[] => (foe ? [room] : knowledge.suspects);
  const unreachedFrom = (start: number, rooms: Iterable<number>): Set<number> => {
    const left = new Set(rooms);
    findRoute(view, start, (room) => left.delete(room) && left.size === 0);
    return left;
  };
  const blocked = unreachedFrom(from, errands.flatMap(roomsOf));
  if (blocked.size === 0) return errands;
  const stillBlocked = errands.map((errand) =>
    roomsOf(errand).length === 1 ? unreachedFrom(errand.room, blocked) : blocked,
  );
  const openers = (room: number): number =>
    stillBlocked.reduce((set, rooms, index) => (rooms.has(room) ? set : set | (1 << index)), 0);
  return errands.map((errand) => ({
    ...errand,
    blockedBy: roomsOf(errand)
      .filter((room) => blocked.has(room))
      .map(openers),
  }));
}
