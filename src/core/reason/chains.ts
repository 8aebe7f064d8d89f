// What three clues say together. These functions see only numbers of rooms and hazards, and keep no state.

/** What a clue has yet to tell: `missing` hazards lie among the `open` rooms. */
export interface Tally {
  readonly open: readonly number[];
  readonly missing: number;
}

/** For each clue of a step: 1 if it is among those that need hazards, and -1 if among those that limit them. */
export type Sides = readonly (1 | -1)[];

/** The rooms on which all arrangements that fit three clues agree. */
export interface Chain<Link extends Tally> {
  readonly links: readonly Link[];
  readonly holds: readonly number[];
  readonly clear: readonly number[];
}

/** Every three clues, joined by shared rooms, that settle something. `cells` is the size of the map. */
export function chainsAmong<Link extends Tally>(tallies: readonly Link[], cells: number): Chain<Link>[] {
  const share = tallies.map((one) => tallies.map((other) => Number(sharedBy(one, other).length > 0)));
  const groupOf = new Uint8Array(cells);
  const chains: Chain<Link>[] = [];
  for (let c = 2; c < tallies.length; c++) {
    for (let b = 1; b < c; b++) {
      for (let a = 0; a < b; a++) {
        if (share[a][b] + share[a][c] + share[b][c] < 2) continue;
        const chain = chainOf([tallies[a], tallies[b], tallies[c]], groupOf);
        if (chain) chains.push(chain);
      }
    }
  }
  return chains;
}

const [A, B, C] = [1, 2, 4];

/** Rooms counted by the same clues are alike, so an arrangement is a number of hazards for each of seven groups. */
function chainOf<Link extends Tally>(links: readonly Link[], groupOf: Uint8Array): Chain<Link> | null {
  const sizes = [0, 0, 0, 0, 0, 0, 0, 0];
  groupOf.fill(0);
  for (let link = 0; link < 3; link++) for (const room of links[link].open) groupOf[room] |= 1 << link;
  for (const group of groupOf) sizes[group]++;
  const { mayHold, mayLack } = arrange(sizes, links);
  const isSettled = (group: number): boolean => group > 0 && !(mayHold & mayLack & (1 << group));
  if (!sizes.some((size, group) => size > 0 && isSettled(group))) return null;
  const rooms = [...groupOf.keys()].filter((room) => isSettled(groupOf[room]));
  const holds = rooms.filter((room) => mayHold & (1 << groupOf[room]));
  return { links, holds, clear: rooms.filter((room) => !holds.includes(room)) };
}

/** A bit for each group that has a hazard in some arrangement, and for each that has a clear room in some. */
export function arrange(
  sizes: ArrayLike<number>,
  [a, b, c]: readonly Pick<Tally, 'missing'>[],
): { mayHold: number; mayLack: number } {
  let [mayHold, mayLack] = [0, 0];
  for (let all = 0; all <= sizes[A | B | C]; all++) {
    for (let ab = 0; ab <= sizes[A | B]; ab++) {
      for (let ac = 0; ac <= sizes[A | C]; ac++) {
        const onlyA = a.missing - all - ab - ac;
        if (onlyA < 0 || onlyA > sizes[A]) continue;
        for (let bc = 0; bc <= sizes[B | C]; bc++) {
          const onlyB = b.missing - all - ab - bc;
          const onlyC = c.missing - all - ac - bc;
          if (onlyB < 0 || onlyB > sizes[B] || onlyC < 0 || onlyC > sizes[C]) continue;
          const held = [0, onlyA, onlyB, ab, onlyC, ac, bc, all];
          for (let group = 1; group < held.length; group++) {
            if (held[group] > 0) mayHold |= 1 << group;
            if (held[group] < sizes[group]) mayLack |= 1 << group;
          }
        }
      }
    }
  }
  return { mayHold, mayLack };
}

export function sharedBy(one: Tally, other: Tally): number[] {
  return one.open.filter((room) => other.open.includes(room));
}

/**
 * Most chains are a comparison of two clues with one: what one side needs beyond the other's limit just fills its own
 * rooms. Two clues that need hazards must share no room, or their needs would not add up. Null for other chains.
 */
export function sidesOf(links: readonly Tally[]): Sides | null {
  for (const side of [1, -1] as const) {
    for (const alone of links) {
      const pair = links.filter((link) => link !== alone);
      if (side < 0 && sharedBy(pair[0], pair[1]).length > 0) continue;
      const [more, fewer] = side > 0 ? [[alone], pair] : [pair, [alone]];
      const { open, missing } = together(more);
      const limit = together(fewer);
      if (missing - limit.missing !== open.filter((room) => !limit.open.includes(room)).length) continue;
      return links.map((link) => (more.includes(link) ? 1 : -1));
    }
  }
  return null;
}

export function together(tallies: readonly Tally[]): Tally {
  return {
    open: [...new Set(tallies.flatMap(({ open }) => open))],
    missing: tallies.reduce((sum, { missing }) => sum + missing, 0),
  };
}

/** How a supposition about one room fails. Clues are given by their place in the step. */
export interface Refutation {
  /** In turn, each of these clues would be counted, and its rooms left would all hold a hazard or all be clear. */
  readonly forced: readonly { readonly link: number; readonly rooms: readonly number[]; readonly holds: boolean }[];
  /** Then this clue could not be met: by itself, or within the limit that another sets. */
  readonly broken: number;
  readonly limit: number | null;
  /** What each clue has left by then. */
  readonly tallies: readonly Tally[];
}

/** The shortest way in which supposing this of a room fails by counting and one comparison, if there is one. */
export function refute(links: readonly Tally[], rooms: readonly number[], holds: boolean): Refutation | null {
  const tallies = links.map(({ open, missing }) => {
    const left = open.filter((room) => !rooms.includes(room));
    return { open: left, missing: missing - (holds ? open.length - left.length : 0) };
  });
  const broken = tallies.findIndex(({ open, missing }) => missing < 0 || missing > open.length);
  if (broken >= 0) return { forced: [], broken, limit: null, tallies };
  const ways = tallies.flatMap((tally, link): Refutation[] => {
    const { open, missing } = tally;
    const limit = tallies.findIndex((other) => missing > other.missing + open.length - sharedBy(tally, other).length);
    const isCounted = open.length > 0 && (missing === 0 || missing === open.length);
    const rest = isCounted ? refute(tallies, open, missing > 0) : null;
    return [
      ...(limit >= 0 ? [{ forced: [], broken: link, limit, tallies }] : []),
      ...(rest ? [{ ...rest, forced: [{ link, rooms: open, holds: missing > 0 }, ...rest.forced] }] : []),
    ];
  });
  return ways.sort((one, other) => effortOf(one) - effortOf(other))[0] ?? null;
}

/** A comparison takes more thought than a count. */
export function effortOf({ forced, limit }: Refutation): number {
  return forced.length + (limit === null ? 0 : 1.5);
}
