import { rowCol } from '../cave/grid.ts';
import { adjacentRooms } from '../cave/passages.ts';
import { roomsAround } from '../cave/scopes.ts';
import { type Edges, edgesOf, type Power, type Tally } from '../rules/powers.ts';
import { type Battle, openBattle } from '../rules/round.ts';
import { type Foe, PIT } from '../rules/scenario.ts';
import { type Clue, cluesAt } from './clues.ts';
import { chartedRooms, foeRooms, isCharted, isDimmed, pitsLeft } from './floor.ts';
import { foeAt, heroOnTurn, isVisited, type View } from './view.ts';

/** A pool's count belongs to no one cell. */
function cluesAround(view: View, room: number): Clue[] {
  const clues = roomsAround(view, room).flatMap((near) => cluesAt(view, near));
  return clues.filter(({ hazard, kind }) => hazard === PIT && kind !== 'pool');
}

const TALLY: Record<Tally, (view: View, room: number) => number> = {
  uncharted: pitsLeft,
  'uncharted-around'(view, room) {
    const hunger = cluesAt(view, room).find(({ kind }) => kind === 'hunger');
    return hunger ? hunger.count - hunger.rooms.filter((near) => isCharted(view, near)).length : 0;
  },
  'charted-joined': (view, room) => adjacentRooms(view, room).filter((next) => isCharted(view, next)).length,
  'charted-in-line'(view, room) {
    const [row, col] = rowCol(view, room);
    return chartedRooms(view).filter((pit) => rowCol(view, pit)[0] === row || rowCol(view, pit)[1] === col).length;
  },
  'dimmed-around': (view, room) => cluesAround(view, room).filter((clue) => isDimmed(view, clue)).length,
  'highest-around': (view, room) => Math.max(0, ...cluesAround(view, room).map(({ count }) => count)),
  beaten: ({ floor }) => floor?.beaten.length ?? 0,
  final: (view, room) => Number(Boolean(view.met.get(room)?.victory)),
};

export function braziersLit(view: View): number {
  return view.floor?.things.filter(({ kind, room }) => kind === 'brazier' && isVisited(view, room)).length ?? 0;
}

function powersIn(view: View, { trait }: Foe): Power[] {
  return [...heroOnTurn(view).charms, ...(trait ? [trait] : [])];
}

/** The battle that entering a living foe's room would open now, with all that the board adds to either side. */
export function battleAt(view: View, room: number): Battle {
  const foe = view.met.get(room) as Foe;
  const { floor, run } = view;
  if (!floor || !run) return openBattle(foe);
  const sums = edgesOf(powersIn(view, foe), (tally) => TALLY[tally](view, room));
  const banners = foeRooms(view).flatMap((other) => (other === room ? [] : (foeAt(view, other)?.trait ?? [])));
  // The final foe answers to the braziers alone, so that its forecast holds from the first floor.
  const added = foe.victory ? -run.brazier * braziersLit(view) : edgesOf(banners).rally;
  const canBeShoved = !floor.hasShoved && !foe.victory && foe.role !== 'guardian';
  const edges: Edges = { ...sums, shove: canBeShoved ? sums.shove : 0 };
  const strength = Math.max(0, foe.strength + sums.strength + added);
  return openBattle({ ...foe, strength, health: foe.health + sums.health }, edges, run.skill);
}

/** With a foe of a floor that is not yet reached, whose board can add nothing. */
export function battleBelow(view: View, foe: Foe): Battle {
  const edges = edgesOf(powersIn(view, foe), (tally) => Number(tally === 'final' && foe.victory !== null));
  return openBattle(foe, edges, view.run?.skill);
}

/** The battle with the final foe as it would be now. */
export function finalBattle(view: View): Battle | null {
  const { finalFoe, run } = view;
  const lair = run ? foeRooms(view).find((room) => foeAt(view, room)?.victory) : undefined;
  if (lair !== undefined) return battleAt(view, lair);
  return finalFoe && battleBelow(view, finalFoe);
}
