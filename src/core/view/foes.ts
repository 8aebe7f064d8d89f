import { rowCol } from '../cave/grid.ts';
import { adjacentRooms } from '../cave/passages.ts';
import { roomsAround } from '../cave/scopes.ts';
import { type Edges, edgesOf, type Power, type Tally } from '../rules/powers.ts';
import { type Battle, openBattle } from '../rules/round.ts';
import { type Foe, PIT } from '../rules/scenario.ts';
import { type Clue, cluesAt } from './clues.ts';
import { crownsWorn } from './crowns.ts';
import { chartedRooms, countFootholds, foeRooms, isCharted, isDimmed, pitsLeft, roomsOf } from './floor.ts';
import { boonsOf, focusBelow } from './omens.ts';
import { isSurrounded } from './stealth.ts';
import { foeAt, heroOnTurn, isVisited, type View } from './view.ts';

/** A pool's count belongs to no one cell. */
function cluesAround(view: View, room: number): Clue[] {
  const clues = roomsAround(view, room).flatMap((near) => cluesAt(view, near));
  return clues.filter(({ hazard, kind }) => hazard === PIT && kind !== 'pool');
}

const TALLY: Record<Exclude<Tally, 'settled'>, (view: View, room: number) => number> = {
  uncharted: pitsLeft,
  'uncharted-around'(view, room) {
    const hunger = cluesAt(view, room).find(({ kind }) => kind === 'hunger');
    return hunger ? hunger.count - hunger.rooms.filter((near) => isCharted(view, near)).length : 0;
  },
  'charted-around': (view, room) => roomsAround(view, room).filter((near) => isCharted(view, near)).length,
  'charted-joined': (view, room) => adjacentRooms(view, room).filter((next) => isCharted(view, next)).length,
  'charted-in-line'(view, room) {
    const [row, col] = rowCol(view, room);
    return chartedRooms(view).filter((pit) => rowCol(view, pit)[0] === row || rowCol(view, pit)[1] === col).length;
  },
  'dimmed-around': (view, room) => cluesAround(view, room).filter((clue) => isDimmed(view, clue)).length,
  'highest-around': (view, room) => Math.max(0, ...cluesAround(view, room).map(({ count }) => count)),
  beaten: ({ floor }) => floor?.beaten.length ?? 0,
  opened: (view) => countFootholds(view) - (view.floor?.openOnArrival ?? 0),
  unopened: (view) => roomsOf(view).length - view.totals.pits - countFootholds(view),
  focus: (view) => heroOnTurn(view).focus,
  final: (view, room) => Number(Boolean(view.met.get(room)?.victory)),
};

export function braziersLit(view: View): number {
  return view.floor?.things.filter(({ kind, room }) => kind === 'brazier' && isVisited(view, room)).length ?? 0;
}

/** The charms, with the crowns' curses against the final foe, and their boons and the omen against any other. */
export function powersAgainst(view: View, { victory }: Foe, omen: Power | undefined): Power[] {
  const others = victory ? crownsWorn(view).map(({ curse }) => curse) : [...(omen ? [omen] : []), ...boonsOf(view)];
  return [...heroOnTurn(view).charms, ...others];
}

function edgesAgainst(view: View, foe: Foe, omen: Power | undefined, count: (tally: Tally) => number): Edges {
  return edgesOf([...powersAgainst(view, foe, omen), ...(foe.trait ? [foe.trait] : [])], count);
}

export function foeUnder(foe: Foe, edges: Edges, moreStrength = 0, cornered = false): Foe {
  const halvings = Number(cornered) + Number(edges.halve > 0);
  const health = Math.max(1, Math.ceil((foe.health + edges.health) / 2 ** halvings));
  const strength = Math.max(0, foe.strength + edges.strength + moreStrength);
  return { ...foe, strength, defense: foe.defense + edges.defense, health };
}

/** The battle that entering a living foe's room would open now, with all that the board adds to either side. */
export function battleAt(view: View, room: number): Battle {
  return battleUnder(view, room, view.floor?.omen);
}

/** The same, were the floor's omen this one, or none. */
export function battleUnder(view: View, room: number, omen: Power | undefined): Battle {
  return battleIf(view, room, omen, isSurrounded(view, room));
}

/** The same, were the monster cornered, and the board otherwise as it is. */
export function corneredBattle(view: View, room: number): Battle {
  return battleIf(view, room, view.floor?.omen, true);
}

function battleIf(view: View, room: number, omen: Power | undefined, surrounded: boolean): Battle {
  const foe = view.met.get(room) as Foe;
  const { floor, run } = view;
  if (!floor || !run) return openBattle(foe);
  const sums = edgesAgainst(view, foe, omen, (tally) =>
    tally === 'settled' ? Number(surrounded) : TALLY[tally](view, room),
  );
  const banners = foeRooms(view).flatMap((other) => (other === room ? [] : (foeAt(view, other)?.trait ?? [])));
  // The final foe answers to the braziers alone, so that its forecast holds from the first floor.
  const added = foe.victory ? -run.brazier * braziersLit(view) : edgesOf(banners).rally;
  const canBeShoved = !floor.hasShoved && !foe.victory && foe.role !== 'guardian' && !foe.firm;
  const edges: Edges = { ...sums, shove: canBeShoved ? sums.shove : 0 };
  const skill = { ...run.skill, cost: run.skill.cost * (1 + sums['skill-toll']) };
  return openBattle(foeUnder(foe, sums, added, surrounded && foe.wariness !== undefined), edges, skill);
}

/** With a foe of a floor that is not yet reached, whose board can add nothing. A door's omen counts as on arrival. */
export function battleBelow(view: View, foe: Foe, cornered = false): Battle {
  const omen = view.floor?.doors.find(({ guardian }) => guardian === foe)?.omen;
  const counts: Partial<Record<Tally, number>> = {
    final: Number(foe.victory !== null),
    focus: focusBelow(view),
    settled: Number(cornered),
  };
  const edges = edgesAgainst(view, foe, omen, (tally) => counts[tally] ?? 0);
  return openBattle(foeUnder(foe, edges, 0, cornered), edges, view.run?.skill);
}

/** The battle with the final foe as it would be now. */
export function finalBattle(view: View): Battle | null {
  const { finalFoe, run } = view;
  const lair = run ? foeRooms(view).find((room) => foeAt(view, room)?.victory) : undefined;
  if (lair !== undefined) return battleAt(view, lair);
  return finalFoe && battleBelow(view, finalFoe);
}
