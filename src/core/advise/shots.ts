import { DIRECTIONS, opposite } from '../cave/grid.ts';
import { adjacentRooms, flight, LONGEST_SHOT } from '../cave/passages.ts';
import type { AimedShot } from '../rules/actions.ts';
import { isQuiet } from '../view/routes.ts';
import { isVisited } from '../view/view.ts';
import type { Hint } from './hint.ts';
import type { Situation } from './situation.ts';

export interface Aim {
  readonly target: number;
  /** The rooms from which a known path ends at the target. */
  readonly stands: ReadonlyMap<number, AimedShot>;
  /** Every suspect can be shot at, and there is an arrow for each. */
  readonly covered: boolean;
}

/** The next room to shoot at, if any is worth an arrow. */
export function aimOf({ view, knowledge, hero, memory }: Situation): Aim | null {
  const { suspects } = knowledge;
  if (view.wumpus !== 'alive' || suspects.length === 0 || hero.arrows === 0) return null;
  // Where the kill only frees a prize, it is no use unless the hero can then walk in.
  const forPrize = view.rules.wumpusPrize !== null;
  const inReach = suspects.filter(
    (room) => suspects.length === 1 || adjacentRooms(view, room).some((next) => isVisited(view, next)),
  );
  const target = inReach.find((room) => !forPrize || knowledge.bats.isClear(room));
  if (target === undefined) return null;

  return memory.recall('aim', () => {
    const stands = new Map<number, AimedShot>();
    // Shooting from next door leaves the hero close to the prize, or to the next suspect after a miss.
    const longest = forPrize || suspects.length > 1 ? 1 : LONGEST_SHOT;
    for (let distance = longest; distance > 0; distance--) {
      for (const exit of DIRECTIONS) {
        const { room, steps, landed } = flight(view, target, exit, distance);
        if (!landed || !isVisited(view, room)) continue;
        stands.set(room, { type: 'shoot', dir: opposite(steps[steps.length - 1]), distance });
      }
    }
    return { target, stands, covered: inReach.length === suspects.length && suspects.length <= hero.arrows };
  });
}

/** Null where no room to shoot from can be reached. */
export function hintToShoot(
  { view, knowledge, hero, memory, from }: Situation,
  { target, stands, covered }: Aim,
): Hint | null {
  const route = memory.route('stand', from, (room) => stands.has(room) && (room === from || isQuiet(view, room)));
  if (!route) return null;
  return {
    action: stands.get(from) ?? { type: 'move', dir: route.moves[0] },
    certain: covered,
    target,
    moves: route.moves,
    reason: { kind: 'shot', suspects: knowledge.suspects, arrows: hero.arrows },
  };
}
